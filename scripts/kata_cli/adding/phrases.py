"""The plain phrases that are looked for in a pasted page, in lower case."""

from collections.abc import Sequence


def listed(*lines: str) -> list[str]:
    return [phrase for line in lines for phrase in line.split("|")]


def any_in(listed: Sequence[str], text: str) -> bool:
    lowered = text.lower()
    return any(phrase in lowered for phrase in listed)


# The parts of a page. BUTTONS fill whole lines, and the others open one. "\n" is the line's end.

BUTTONS = listed(
    "easy|medium|hard|solved|attempted|topics|companies|hint|premium|lock|icon|algorithms",
    "description|editorial|solutions|submissions|add to list|share|likes|dislikes",
    "简单|中等|困难|已解答|尝试过|相关标签|相关企业|提示|题目描述|题解|提交记录|难度|算术评级",
    "收藏|分享|切换为英文|接收动态|反馈",
)
HEADER_LINES = listed(
    "@lc|total accepted:|total submissions:|testcase example:|source code:|'[|'\"",
    "created by |leetgo:|[link]:|https://",
)
OTHER_SERIES = listed("LCR |LCP |LCS |剑指 Offer|面试题 ")  # titles, so with their capitals
EXAMPLES = listed("example:|example 1|example\n|示例")
CONSTRAINTS = listed(
    "constraints|note:|notes:|follow up|follow-up",
    "提示:|提示\n|注意:|说明:|限制:|约束|进阶|数据范围",
)
FOOTERS = listed(
    "seen this question|accepted\n|acceptance rate|topics\n|related topics|companies\n|hint 1\n",
    "similar questions|discussion (|copyright ©|© 20|👍",
    "面试中遇到过|请问您在哪类招聘|通过次数|通过率|相关标签|相关企业",
    "相似题目|提示 1\n|评论 (|贡献者",
    "@lc code|// @lc|leetcode submit|//leetcode submit|#include|using namespace|int main(|```c",
)

# Where a number may have lost its exponent.

BOUNDS = listed(
    "<|≤|at most|exceed|up to|less than|greater than|or equal|more than|modulo",
    "超过|最多|至多|小于|少于|大于",
)
RANGES = listed("range|between", "范围|区间|之间")
SIZES = listed("length|size|number of", "长度|数目|个数")
TOLERANCES = listed("within|error|differ", "误差|相差|差距|以内|之内|范围内|不超过")

# A statement with one of these has plain spaces in its strings.

SPACES = listed("spaces|a space|single space|space-separated|空格")

# Which answers are right. An English phrase matches from the start of a word, and with a space at
# its end, to the end of one.

ANSWERING = listed(
    "return|answer|output|result|list |find |generate",
    "返回|答案|输出|结果|解集|找出|生成|列出",
)
ITEMS = listed("elements", "元素")

ANY_ORDER = listed(
    "any order |arbitrary order",
    "任意顺序|任何顺序|任意的顺序|任何的顺序|任意次序|任意排序|不限顺序",
)
NOT_OF_THE_ANSWER = listed("order that|same result", "相同的结果|相同结果|结果相同")
ORDER = listed("order", "顺序|次序")
DOES_NOT_MATTER = listed(
    "not matter|doesn't matter|not important|may be changed",
    "不重要|无关紧要|不作要求|没有要求|无所谓|不考虑|不限|不要求|顺序任意|可能发生改变",
)
FIXED_ORDER = ORDER + listed(
    "sort|inorder|preorder|postorder|lexicograph|revers|rotat",
    "answer[i]|ans[i]|result[i]|res[i]|ith |each query",
    "排序|升序|降序|序遍历|字典序|反转|轮转|旋转|第i|每个查询",
)

ALL = listed("all |every ", "所有|全部")
SETS = listed(
    "subset|combination|triplet|quadruplet|anagram",
    "子集|组合|三元组|四元组|异位词",
)
SEQUENCES = listed("permutation|subsequence|partitioning", "全排列|子序列|分割方案")

RANDOM = listed(
    "return a random|returns a random|pick a random|uniform random|randomly pick|randomly shuffle",
    "随机返回|随机生成|随机选|随机地选|随机输出|随机打乱|等概率|同等的可能性",
)

RETURN_ANY = listed(
    "return any |return either|return whichever you|return the index to any|any order that",
    "output any |print any |which one you return|which you return|which one is returned",
)
ANY_ONE = listed(
    "return the size of any|any answer|any peak",
    "返回任意|返回任何|返回任一|返回其中任意|返回其中任何|返回其中任一|任意答案|任何答案",
)
# These may also speak of the same answer in another order, or of another way to the same number.
ANY_OF_SOME = listed(
    "any of them|any one|any valid|any such|any correct|any possible|any solution|any permutation",
    "的任意|的任一|任意一个|任何一个|任意一种|任何一种",
)
ANOTHER_TOO = listed(
    "also accept|also be accept|would be accepted|also correct|also be correct|also considered",
    "also be considered|also valid|also a valid|also be valid|one valid answer|one possible answer",
    "another valid|another possible|another correct|another accept",
    "other valid|other possible|other accept",
    "multiple answers|multiple valid|multiple solutions|multiple possible|several valid",
    "several answers|several possible|many possible|more than one answer",
    "正确答案|正确的答案|有效答案|有效的答案|可能的答案|可行的答案|也是正确|也是可以|同样是符合|也是满足|合法的答案",
    "被接受|可接受|可以接受|多个答案|多种答案|答案不唯一",
)
BUT = listed(" but |however| not |n't |invalid|incorrect|permutation", "但|不是|不正确|错误|无效")
# In the same sentence, these leave one answer after all.
ONLY_ONE = listed(
    "only one|exactly one|at least one|return true|lexic|occurs last",
    "只会存在一个|仅存在一个|唯一答案|返回true|字典序|最后出现|误差|相差",
)
ONLY_ONE_NUMBER = listed("maximum|minimum|number of", "最大|最小|最多|最少|数量|数目")

# A clause with a CHOICE that ends in a WILL_DO accepts several answers. ALL_WILL_DO says both.
CHOICE = listed(
    "any |either |whichever |which one |each of them |one of them |all of them ",
    "任意|任一|任何|任选|其中任|其中一|其中之一|随便|哪",
)
WILL_DO = listed(
    " will do| would do| fine| ok| okay| works| will work| suffices| will suffice| will pass",
    " accepted| acceptable| correct| is right| are right| answer is valid| answer is allowed",
    " accepted answer| acceptable answer| correct answer| right answer| valid answer",
    "即可|就可以|就行|就好|正确|正确的|都对|算对",
)
ALL_WILL_DO = listed(
    " are all accepted| are both accepted| both are accepted| are both fine| both are fine",
    "均可|皆可|都可以|均可以|都行|都算对|都算正确|均正确",
)
PERMUTATION = listed("permutation", "排列")
NO_FREE_CHOICE = listed("within|not |other |never ", "误差|其他|其它|不正确")
