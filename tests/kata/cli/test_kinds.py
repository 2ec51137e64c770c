"""Problems with nodes of their own, copies and round trips. They are our own inventions."""

# Slow: each problem needs a judge of its own.

import json
import re
import unittest

from support import KataTest, pasted_problem

from kata_cli.adding import calling, examples, starter
from kata_cli.adding.errors import NeedsOwnSpec, Unreadable

FOLDER = "9001-mine"
MEETING = "at = {}, a = [3,8,8,5], b = [8,8,5], skipA = {}, skipB = {}"


def with_node(members, paste):
    """As in LeetCode's starters, where it stands in a comment."""
    shown = f"/*\n// Definition for a Node.\nclass Node {{\npublic:\n  int val;\n  {members}\n"
    return paste.replace("class ", shown + "  Node(int _val) { val = _val; }\n};\n*/\nclass ", 1)


def solution(declaration, body, before=""):
    return f"{before}\nclass Solution {{ public: {declaration} {{ {body} }} }};\n"


def called(paste):
    code = starter.find(paste)
    return calling.of(code, examples.find(code.statement))


class Recognising(unittest.TestCase):
    def answers(self, *parts, **words):
        return [answer for _, _, answer in called(pasted_problem(*parts, **words)).cases]

    def test_a_copy_needs_both_the_word_and_examples_that_agree(self):
        for about, output, is_a_copy in (
            ("Return a deep copy.", "[1,2]", True),
            ("返回它的深拷贝。", "[1,2]", True),
            ("Sort it.", "[1,2]", False),
            ("Copy it backwards.", "[2,1]", False),
        ):
            example = ("head = [1,2]", output)
            made = called(pasted_problem("ListNode* f(ListNode* head)", example, about=about))
            self.assertEqual("sharingNone" in made.signature, is_a_copy, about)

    def test_each_wording_of_a_meeting_gives_its_value(self):
        said = ["Intersected at '8'", "Reference of the node with value = 8", "No way", "null"]
        shown = [(MEETING.format(8, 2, 1), each) for each in said]
        found = self.answers("ListNode* meet(ListNode* x, ListNode* y)", *shown)
        self.assertEqual(found, ["8", "8", "null", "null"])

    def test_an_array_in_prose_counts_only_if_it_has_the_length_that_is_returned(self):
        for output, answer in (
            ('Return 1, and the first 1 of them should be: ["b"]', '["b"]'),
            ('返回 1 ，前 1 个字符应该是：["b"]', '["b"]'),
            ('1\nExplanation: The first one should be ["b"].', '["b"]'),
            ('2\nExplanation: The first one should be ["b"].', "2"),
        ):
            found = self.answers("int squeeze(vector<char>& all)", ('all = ["b","b"]', output))
            self.assertEqual(found, [answer], output)

    def test_two_methods_are_a_round_trip_only_if_every_answer_is_the_input(self):
        methods = "int steps(int n); int helper(int n)"
        made = called(pasted_problem(methods, ("n = 3", "3"), ("n = 1", "0")))
        self.assertNotIn("helper", made.signature)

    def test_what_no_notation_fits_is_refused(self):
        walk = pasted_problem("int walk(Node* root)", ("root = [1]", "1"))
        design = pasted_problem(
            "Box(Node* root); int size()", ('["Box"] [[[1]]]', "[null]"), owner="Box"
        )
        for paste in (
            walk,
            with_node("Node* prev; Node* next;", walk),
            with_node("vector<Node*> children;", walk.replace("Node* root", "vector<Node*> root")),
            with_node("vector<Node*> children;", design),
        ):
            self.assertRaises(NeedsOwnSpec, called, paste)
        with self.assertRaises(Unreadable) as raised:
            self.answers("int f(int n)", ("n = 1", "as many as there are"))
        self.assertEqual(raised.exception.line, 6)

    def test_a_plain_problem_builds_none_of_this(self):
        self.assertNotIn("judge/", called(pasted_problem("int f(int n)", ("n = 1", "1"))).signature)


class Judging(KataTest):
    def add(self, paste):
        self.kata("new", 9001, "mine", "--from", "-", stdin=paste)

    def right(self, source):
        return self.judge(9001, source, "accepted")

    def flaw(self, source):
        """The kind that a wrong answer carries, or None if it only differs."""
        given = self.judge(9001, source, "wrong_answer")["input"]
        answer = self.kata("run", 9001, "my try.cpp", stdin=given, status=1)
        found = re.search(r'\["(\w+)"[-,\d]*\]\]$', answer)
        return found and found[1]

    def setUp(self):
        super().setUp()
        self.use_a_copy()

    def test_a_copy_of_a_graph_in_every_command(self):
        twin = "Node* twin(Node* start)"
        shown = [(f"towns = {each}", each) for each in ("[[3,2],[1],[1]]", "[[]]", "[]")]
        paste = pasted_problem(twin, *shown, about="Return a copy of the map.")
        self.add(with_node("vector<Node*> neighbors;", paste))
        body = """static map<Node*, Node*> made;
            if (!start || made[start]) return made[start];
            Node* mine = made[start] = new Node(start->val, {});
            for (Node* each : start->neighbors) mine->neighbors.push_back(twin(each));
            reverse(mine->neighbors.begin(), mine->neighbors.end());
            return mine;"""
        right, same = solution(twin, body), solution(twin, "return start;")
        self.assertEqual(self.right(right)["passed"], 3)
        self.assertEqual(self.flaw(same), "notACopy")
        self.assertIn("not a copy", self.kata("test", 9001, "my try.cpp", status=1))
        self.assertEqual(
            self.flaw(right.replace("return mine", "++start->val; return mine")), "inputChanged"
        )

        self.kata("start", 9001)
        self.write(f"home/{FOLDER}.cpp", right)
        self.assertEqual(self.kata("run", 9001, "attempt", stdin="[[2],[1]]"), "[[2],[1]]\n")
        self.kata("run", 9001, "attempt", stdin="[[],[]]", status=2)
        self.assertIn("twin(start=(node 3))", self.kata("trace", 9001, "attempt"))
        self.assertIn("Solution::twin (", self.kata("debug", stdin="q\n"))
        [cell] = json.loads(self.kata("compare", 9001, "attempt", "--json"))["results"]
        self.assertEqual(cell["verdict"], "accepted")

        (self.home / "solutions" / FOLDER).mkdir(parents=True, exist_ok=True)
        self.write(f"home/solutions/{FOLDER}/right.cpp", right)
        self.write(f"home/solutions/{FOLDER}/same.cpp", same)
        self.assert_suite(9001, {"Cases": "Passed", "Kept/right": "Passed", "Kept/same": "Failed"})

    def test_random_pointers_and_a_node_that_the_file_defines(self):
        jump = "Node* jumpHome(Node* head)"
        paste = pasted_problem(jump, ("head = [[4,null],[4,1]]", "[[4,0],[4,0]]"))
        self.add(with_node("Node* next; Node* random;", paste))
        body = "for (Node* at = head; at; at = at->next) at->random = head; return head;"
        self.right(solution(jump, body))
        own = "struct Node { int val; Node *next, *random; };"
        attempt = self.write("own.cpp", solution(jump, body, own))
        self.assertIn("LeetCode defines Node", self.kata("test", 9001, attempt))
        self.assertEqual(self.flaw(solution(jump, "return head->next->next = head;")), "listCycle")

    def test_an_n_ary_tree(self):
        last = "int lastLeaf(Node* root)"
        paste = pasted_problem(last, ("root = [1,null,2,3,null,4,null,5,6]", "6"))
        self.add(with_node("vector<Node*> children;", paste))
        body = "return root->children.empty() ? root->val : lastLeaf(root->children.back());"
        self.right(solution(last, body))
        self.assertIsNone(self.flaw(solution(last, body.replace("back", "front"))))

    def test_a_tree_with_next(self):
        join = "Node* joinTop(Node* root)"
        paste = pasted_problem(join, ("root = [1,2,3]", "[1,#,2,3,#]"))
        self.add(with_node("Node* left; Node* right; Node* next;", paste))
        right = solution(join, "root->left->next = root->right; return root;")
        self.assertEqual(self.flaw(solution(join, "return root->next = root;")), "metTwice")
        self.kata("start", 9001)
        self.write(f"home/{FOLDER}.txt", "Input: root = [4,5,6]\nExpected: [4,#,5,6,#]\n")
        self.write(f"home/{FOLDER}.cpp", right)
        self.assertEqual(json.loads(self.kata("test", "--json"))["passed"], 2)
        self.write(f"home/{FOLDER}.cpp", solution(join, "return root;"))
        self.assertIn(
            "[4,#,5,#]",
            self.kata(
                "trace",
                9001,
                "attempt",
                "--input",
                "-",
                stdin="Input: [4,5,6]\nExpected: [4,#,5,6,#]",
                status=1,
            ),
        )

    def test_two_lists_meet_at_a_node_and_not_at_a_value(self):
        meet = "ListNode* meet(ListNode* x, ListNode* y)"
        shown = [(MEETING.format(8, 2, 1), "Met at '8'"), (MEETING.format(0, 4, 3), "They do not")]
        self.add(pasted_problem(meet, *shown, about="Return any of them."))
        body = """for (; x; x = x->next)
              for (auto z = y; z; z = z->next) if (x == z) return x;
            return nullptr;"""
        self.right(solution(meet, body))
        by_value = solution(meet, body.replace("x == z", "x->val == z->val"))
        self.assertEqual(self.flaw(by_value), "notTheMeeting")
        self.assertIsNone(self.flaw(solution(meet, "return nullptr;")))
        own = "struct Node { int seen; };"
        self.kata("start", 9001)
        self.write(f"home/{FOLDER}.cpp", solution(meet, body, own))
        self.write(
            f"home/{FOLDER}.txt", "Input\n5\n[5]\n[1,5]\n0\n1\nExpected\nIntersected at '5'\n"
        )
        said = self.kata("test")
        self.assertIn("only (3)", said)
        self.assertNotIn("LeetCode defines", said)

    def test_a_round_trip_passes_only_through_what_is_encoded(self):
        methods = "string pack(ListNode* head); ListNode* unpack(string text)"
        self.add(pasted_problem(methods, ("head = [7]", "[7]"), owner="Packer"))
        packer = """struct Packer {
          MEMBER ListNode* kept = nullptr;
          string pack(ListNode* head) { kept = head; return to_string(head->val); }
          ListNode* unpack(string text) { return RESULT; }
        };"""

        def returning(result, member=""):
            return packer.replace("RESULT", result).replace("MEMBER", member)

        self.right(returning("new ListNode(stoi(text))"))
        self.kata("test", 9001, "my try.cpp", "--input", "-", stdin="[1,2]", status=1)
        self.assertIsNone(self.flaw(returning("kept")))
        self.assertEqual(self.flaw(returning("kept", "static inline")), "notACopy")

    def test_a_solution_class_keeps_its_table_between_the_two_calls(self):
        self.add(
            pasted_problem(
                "string hide(string word); string find(string key)", ('word = "a"', '"a"')
            )
        )
        self.right("""struct Solution {
          string kept;
          string hide(string word) { kept = word; return ""; }
          string find(string) { return kept; }
        };""")

    def test_a_cycle_is_where_pos_says(self):
        entry = "ListNode* entry(ListNode* head)"
        shown = [
            ("head = [5,5,5], pos = 1", "tail connects to node index 1"),
            ("head = [5], pos = -1", "no cycle"),
        ]
        self.add(pasted_problem(entry, *shown))
        body = """set<ListNode*> seen;
            while (head && seen.insert(head).second) head = head->next;
            return head;"""
        self.right(solution(entry, body))
        self.judge(9001, solution(entry, "return head;"), "wrong_answer")

    def test_a_node_is_named_by_its_value(self):
        below = "TreeNode* below(TreeNode* root, TreeNode* p)"
        self.add(pasted_problem(below, ("root = [1,2,3,null,null,4], p = 3", "4")))
        self.right(solution(below, "return p == root->right ? p->left : root;"))
        self.judge(9001, solution(below, "return p;"), "wrong_answer")

    def test_a_file_s_own_nodes_may_have_more_pointers_and_the_name_node_is_free(self):
        lift = "TreeNode* lift(ListNode* head)"
        self.add(pasted_problem(lift, ("head = [4,5]", "[4]")))
        own = """using Node = int;
        struct ListNode { int val; ListNode *next, *random = (ListNode*)1; };
        struct TreeNode { int val; TreeNode *left, *right, *next = (TreeNode*)1; };"""
        self.right(solution(lift, "return new TreeNode{head->val};", own))
