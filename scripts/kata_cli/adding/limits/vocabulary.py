"""The words in which statements describe an input, in lower case.

A constraint is understood only if every word of it is here. So a word that can change its meaning,
such as "not" or "exactly", must never become a filler.
"""

from enum import Enum, auto

from ..phrases import listed


class Idea(Enum):
    FILLER = auto()
    TOTAL = auto()
    NODE = auto()
    COUNT = auto()
    VALUE = auto()
    CALL = auto()
    AT_MOST = auto()
    UNIQUE = auto()
    ASCENDING = auto()
    DESCENDING = auto()
    STRICTLY = auto()
    ROTATED = auto()
    PERMUTATION = auto()
    ANAGRAM = auto()
    SEARCH_TREE = auto()
    COMPLETE = auto()
    NO_LEADING_ZERO = auto()
    ZERO_ITSELF = auto()
    SINGLE_SPACES = auto()
    PALINDROME = auto()
    PRIME = auto()
    EVEN = auto()
    ODD = auto()
    PRESENT = auto()
    ABSENT = auto()
    CHARACTER = auto()
    LOWER = auto()
    UPPER = auto()
    LETTER = auto()
    DIGIT = auto()
    SPACE = auto()
    PRINTABLE = auto()


WORDS = {
    Idea.FILLER: listed(
        "a|all|also|an|and|any|are|be|both|by|can|each|either|every|for|from|has|have|in|is|it|it's",
        "its|made|of|one of|only|or|order|that|the|there|to|will|with|which|within|inclusive|total",
        "consist|consists|consisting|contain|contains|containing|composed|comprised|include",
        "guaranteed|input|inputs|generated|such|given|valid|original|following|possibly|may|just",
        "array|arrays|list|lists|linked|tree|trees|binary|string|strings|range|set|you|assume",
        "integer|integers|element|elements|numbers|pairs|points|positions|words|english|alphabet",
        "equal to|mutually|pairwise|method|methods|function|functions|times|operations|test cases",
        "的|中|内|里|在|是|为|和|与|或|或者|或是|及|以及|且|都|均|也|将|会|已|按|按照|仅|只|由|有|个|了|就是",
        "组成|构成|包含|包括|含有|含|所有|全部|每个|每一个|各个|一个|一棵|一种|两个|两棵|之一|要么|可以|可能",
        "题目|数据|保证|确保|输入|生成|测试用例|给定|原始|有效|合法|你|假设|根据|其中|这些|来自|以下|如下",
        "数组|列表|链表|二叉树|树|字符串|范围|取值|区间|之间|整数|元素|英文|英语|顺序|排列|方法|函数",
        "总共|总计|次|操作|两两|彼此|点|在预先未知的某个下标上|进行",
        "被|总|分别|每种|每一组|位置|坐标|用例|测试数据|必定|一定",
    ),
    Idea.TOTAL: listed("total of|sum of", "总和|之和|的和|总值"),
    Idea.NODE: listed("node|nodes", "节点|结点"),
    Idea.COUNT: listed("number of|length|size", "数目|数量|个数|总数|次数|数|长度"),
    Idea.VALUE: listed("value|values", "值|数值"),
    Idea.CALL: listed("call|calls|called", "调用|总调用"),
    Idea.AT_MOST: listed(
        "at most|not exceed|no more than|up to|does not exceed|less than or equal",
        "最多|至多|不超过|不会超过|不高于|不多于|小于或等于|小于等于",
    ),
    Idea.UNIQUE: listed(
        "unique|distinct|different|no duplicates|no duplicate|not contain duplicates",
        "唯一|不同|不相同|互不相同|各不相同|独一无二|不重复|没有重复|无重复|不包含任何重复|不含重复",
    ),
    Idea.ASCENDING: listed(
        "sorted|ascending|increasing|non-decreasing|nondecreasing|non-descending",
        "升序|递增|非递减|非降序|排序|有序|从小到大",
    ),
    Idea.DESCENDING: listed(
        "descending|decreasing|non-increasing|nonincreasing", "降序|递减|非递增|从大到小"
    ),
    Idea.STRICTLY: listed("strictly", "严格"),
    Idea.ROTATED: listed("rotated", "旋转"),
    Idea.PERMUTATION: listed("permutation", "一个排列|的排列|全排列"),
    Idea.ANAGRAM: listed("anagram|anagrams", "变位词|字母异位词"),
    Idea.SEARCH_TREE: listed("binary search tree|bst", "二叉搜索树|二叉查找树"),
    Idea.COMPLETE: listed("complete", "完全二叉树"),
    Idea.NO_LEADING_ZERO: listed("no leading zero"),
    Idea.ZERO_ITSELF: listed("zero itself"),
    Idea.SINGLE_SPACES: listed("single spaces"),
    Idea.PALINDROME: listed("palindrome|palindromic", "回文"),
    Idea.PRIME: listed("prime|prime number|prime numbers", "质数|素数"),
    Idea.EVEN: listed("even", "偶数|偶"),
    Idea.ODD: listed("odd", "奇数"),
    Idea.PRESENT: listed("exist|exists|appear|appears", "存在|存在于|出现|同样出现"),
    Idea.ABSENT: listed("does not exist", "不存在"),
    Idea.CHARACTER: listed(
        "character|characters|special|parentheses|brackets", "字符|特殊|括号|字符集|码表"
    ),
    Idea.LOWER: listed("lowercase|lower-case|lower case|lower-cased|lower", "小写"),
    Idea.UPPER: listed("uppercase|upper-case|upper case|upper|capital", "大写"),
    Idea.LETTER: listed("letter|letters", "字母|大小写"),
    Idea.DIGIT: listed("digit|digits", "数字|一位数字"),
    Idea.SPACE: listed("space|spaces", "空格"),
    Idea.PRINTABLE: listed("printable|ascii|symbols", "可打印|符号"),
}

_WITHOUT = r"(?:(?:do(?:es)?|will)(?: not|n't) \w+ |no |without |不包?含|没有)(?:any |任何)?"
# Patterns that are put into the words above first.
REWORDINGS = (
    (r",? ?except (?:for )?(?:the )?(?:number )?(?:0|zero) itself", " zero itself "),
    (r"除了?(?:数字)? ?(?:0|零) ?本身(?:之?外)?", " zero itself "),
    (rf"{_WITHOUT}(?:leading zero(?:e?s)?|前导(?:零| ?0))", " no leading zero "),
    (
        rf"{_WITHOUT}(?:leading (?:or|and) trailing spaces|前导.(?:尾随|后缀)空格)",
        " single spaces ",
    ),
    (r"separated by (?:a )?single spaces?", " single spaces "),
    (r"单词.{0,5}[单一]个 ?空格.{0,4}(?:分隔|隔开)", " single spaces "),
    (r"total length|sum of (?:the )?lengths|总长度|长度(?:之和|总和)", " sum of length "),
    (r"不是(.{1,9})就是", r"是\1或"),
    (r"(?<!\[)\b([01]) ?- ?9\b", r"'\1'-'9'"),
    (r"==(?= ?(?:'.'|-?\d+)(?:$|,| ?or| ?或))", " is "),
)

# Below the constraints. The first kind ends them, and the second says nothing of the input.

FOLLOW_UPS = listed("follow up|follow-up|followup", "进阶")
ASIDES = listed(
    "?|is the same as|do not use|must solve|must write|time complexity|extra space",
    "本题与|此题与|该题与|不要使用|复杂度|额外空间",
)

# A formula may follow these.
PREAMBLES = listed("guaranteed that|generated such that", "保证")

# A sentence of the task with one of these promises something about the input.

PROMISES = listed(
    "guarantee|assume|generated s|generated in|test cases|testcases|there is exactly one",
    "has exactly one|will be exactly one|there will always|will always be|always exist",
    "will never|there is always",
    "保证|确保|假设|假定|可以认为|测试用例|测试数据|总是存在|一定存在|恰好有一个|不会出现",
)
# These do not, even then.
NO_PROMISES = listed(
    "can be shown|can be proven|can be proved|infinite|unlimited|surrounded by water|assume you",
    "is defined as|are 0-indexed|optimally",
    "可以证明|无限|被水包围|假设你|如下定义|最优策略|最佳策略|最佳水平|你需要确保|你要确保",
)

# These make one only at the start of a sentence, or after "i.e.".
PLAIN_PROMISES = listed(
    "there are no |there is no |there is at most one|there is at least|no two|note that there",
    "不存在|没有两个|任意两个|没有相邻",
)

# A sentence that begins so gives the input, up to the words that ask for something.
GIVING = listed(
    "given|you are given|you are also given|you're given|you will be given|we are given|there is a",
    "there are|there exists|you have|we have|you are provided|the input|the graph|the array",
    "给你|给定|给出|现给|现在给|同时给|另给|再给|还给|现有|有一|存在一|你有一|输入|已知",
)
ASKING_AFTER_A_COMMA = listed(
    "return|find|determine|write|check|design|implement|count|compute|calculate|merge|generate",
    "convert|partition|reverse|construct|build|split|remove|delete|insert|replace|sort|rotate|move",
    "consider|group|flatten|output|your task|your goal|you need|you should|you can|you must",
    "生成|检查|求|如果|按任意|将",
)
ASKING = listed("返回|请|找出|找到|判断|编写|计算|设计|实现|统计|你需要|你可以|你的任务")
# In a sentence that gives the input, these describe it in a way that no rule may have stated.
STRUCTURES = listed(
    "permutation|overlap|disjoint|acyclic|dag |connected|tree|valid|balanced|perfect|complete",
    "full binary|mountain|palindrom|prime|even length|format|expression|sentence|separated",
    "exactly|except|twice|missing|error|encod|traversal|cycle|polygon|leading zero|sorted|order",
    "distinct|unique|increasing|decreasing|rotated|repeat|date|roman|non-zero|symmetric|adjacency",
    "排列|重叠|不相交|无环|连通|树|有效|合法|平衡|完美|完全|山脉|回文|质数|格式|表达式|句子|分隔|恰好",
    "除了|两次|缺失|丢失|错误|编码|遍历|多边形|前导|排序|有序|升序|降序|递增|递减|不同|不相同|唯一|旋转",
    "重复|日期|罗马|对称|邻接",
)
# Where a line of limits.txt matches the first pattern, the words of the second say nothing new.
STRUCTURES_STATED_BY = {
    "Node|is a tree|is connected|no .*cycle": "tree|树|connected|连通|acyclic|dag|no cycles?|无环",
    "is a tree": "exactly n - 1|恰好有? ?n - 1",
    "% 2 == 0": "even length",
    "single spaces": "sentence|句子",
}
NO_STRUCTURES = listed("not necessarily \\w+|in any order", "任意顺序")
ONE_BASED = listed("1-indexed|1-based", "从 1 开始|从1开始")
SAME_LENGTH = listed(
    "same length|equal length|same size|equal size|of length n|of size n",
    "长度相同|长度相等|相同长度|相同的长度|等长|长度为 n|长度都为 n|长度均为 n",
)

# The promises that are built in. A sentence makes one if it has a phrase from each line.

ANSWER_FITS = (
    listed(
        "fit|less than or equal|at most|not exceed|n't exceed|range",
        "范围|小于等于|不超过|不会超过|符合|适合",
    ),
    listed("-bit| bit |2 * 10^9|2^31|2^53|2^63", "32 位|32位|64 位|64位"),
)
ANSWERS = listed("answer|result", "答案|结果")
END_IS_REACHED = (listed("can reach", "可以到达"), listed("n - 1|n-1|last", "最后"))
ONE_ANSWER = (
    listed("only one|exactly one", "只会存在一个|仅存在一个|只会对应一个|只对应唯一|仅存在唯一"),
    listed("answer|solution", "答案"),
)
NEVER_EMPTY = (
    listed(
        "valid|non-empty|nonempty|not empty|at least one element",
        "不为空|非空|有效|至少有一个元素|至少存在一个元素",
    ),
    listed("call|operation", "调用|操作"),
)
IS_A_TREE = (listed("tree", "树"),)
_EDGES = listed(
    "edge|road|connection|pairs (|flight|relation|prerequisite", "边|道路|连接|航班|课程对"
)
OF_A_GRAPH = {
    "repeats no edge": (
        listed(
            "no repeated|no duplicate|at most one|no multiple|no parallel|no multi|distinct|unique",
            "重复|重边|平行边|最多只有一条|最多有一条|至多有一条|至多只有一条|最多一条|互不相同",
        ),
        _EDGES,
    ),
    "has no loop": (
        listed("self-|self |to itself|with itself", "自环|指向自己|指向自身|与自身"),
        [*_EDGES, "loop", "环"],
    ),
    "is connected": (
        listed(
            "is connected|a connected|connected graph|connected,|connected undirected",
            "connected simple",
            "between any two|from any other|reach another|reach any other|reach each other",
            "是连通|连通图|连通的|连通无向|任意两个节点之间至少",
        ),
    ),
    "has no cycle": (
        listed("acyclic|dag|no cycle|not contain cycle|without cycle", "无环|没有环|不存在环"),
    ),
}
HEDGES = listed(
    "may |might |necessarily|whether| if |is connected to|is connected with|is connected by",
    "可能|不一定|是否|如果",
)
UNDIRECTED = listed("undirected|bidirectional|bi-directional", "无向|双向")
VALID_INDEX = (listed("valid index", "有效索引"), listed("-1"))

JUMPS = listed("jump", "跳")
PAIR_SUMS = listed("add up to|two sum", "两数之和|和为目标值")
DUPLICATES_ALLOWED = listed(
    "with duplicates|not necessarily|contain duplicates|have duplicates",
    "可包含重复|可能包含重复|可能有重复|含有重复|存在重复|不必互不相同",
)

# A rule that every example keeps is taken for a promise where a sentence has one of these.
# One that is taken wrongly hides faults, so in the task's prose only the strong hints count.
STRONG_HINTS = {
    "sorted": listed(
        "sorted|ascending|increasing|non-decreasing", "升序|递增|非递减|排序|有序|从小到大"
    ),
    ".length": SAME_LENGTH,
    "search tree": listed("search tree|bst", "搜索树"),
    "zeros": listed("zero|to 0", "为 0|是 0"),
    "shuffle": listed("permutation|anagram|shuffl", "排列|异位词"),
    "subsequence": listed("subsequence", "子序列"),
    "brackets": listed("parenthes|bracket|expression", "括号|表达式"),
    "leading zero": listed("leading zero|leading 0", "前导零|前导 0|前导0"),
    "parents": listed("tree", "树"),
}
_DIFFERENT = listed("unique|distinct|duplicate|more than once|!= j", "唯一|不同|不相同|重复")
HINTS = STRONG_HINTS | {
    "unique": _DIFFERENT,
    "repeats no item": _DIFFERENT,
    "shares nothing": listed("unique|distinct|disjoint", "唯一|不同|不相同"),
    "is not in": listed("unique|distinct|not be in|not in|not exist", "唯一|不在|不存在"),
    "is in ": listed("is in |equals to an|exist|one of", "存在|之一|中的一个"),
    "part of": listed("subset|appear|present in|exist", "子集|出现|存在"),
    "prime": listed("prime", "质数|素数"),
    "palindrome": listed("palindrom", "回文"),
    "spaces": listed("space", "空格"),
    "complete tree": listed("complete|perfect", "完全|完美"),
    "connected": listed("connected|reach", "连通|到达"),
}
