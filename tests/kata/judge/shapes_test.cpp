// Structures of a problem's own Node, and answers in which it counts which nodes they are.

#include "judge/shapes.h"

#include <gtest/gtest.h>

#include "judge/originals.h"
#include "judge/random.h"

namespace kata_judge {
namespace {

struct Vertex {
  int val;
  std::vector<Vertex*> neighbors = {};
};
struct Jumper {
  int val;
  Jumper *next = nullptr, *random = nullptr;
};
struct Parent {
  int val;
  std::vector<Parent*> children = {};
};
struct Sibling {
  int val;
  Sibling *left = nullptr, *right = nullptr, *next = nullptr;
};

template <class Shape, class Real>
Real* made(const std::string& text) {
  return nodesOf<Real>(parse<Shape>(text).sketch);
}

// As the referee sees it.
template <class Shape>
Flaw flawOf(const Shape& answer) {
  return parse<Shape>(literal(answer)).flaw;
}

TEST(Graphs, HaveTheirNeighboursInTheGivenOrderButAreEqualInAny) {
  Vertex* const first = made<Graph, Vertex>("[[3,2],[1],[1]]");
  EXPECT_EQ(first->neighbors.at(0)->val, 3);
  EXPECT_EQ(first->neighbors.at(1)->neighbors, std::vector{first});
  EXPECT_EQ(Graph::of(first), parse<Graph>("[[2,3],[1],[1]]"));
  EXPECT_NE(Graph::of(first), parse<Graph>("[[2],[1,3],[2]]"));
  EXPECT_EQ((made<Graph, Vertex>("[]")), nullptr);
  EXPECT_EQ(literal(Graph::of(made<Graph, Vertex>("[[]]"))), "[[]]");
}

TEST(Graphs, MustHoldEachNumberOnce) {
  Vertex twin{1}, second{2}, first{1, {&second}};
  EXPECT_EQ(flawOf(Graph::of(&second)), (Flaw{Flaw::kWrongStart, {2}}));
  second.neighbors = {&twin};
  EXPECT_EQ(flawOf(Graph::of(&first)), (Flaw{Flaw::kTwins, {1}}));
  twin.val = 4;
  EXPECT_EQ(flawOf(Graph::of(&first)), (Flaw{Flaw::kMisnumbered, {4, 3}}));
  second.neighbors = {nullptr};
  EXPECT_EQ(flawOf(Graph::of(&first)), (Flaw{Flaw::kNullLink, {2}}));
}

TEST(RandomLists, AreWrittenAlongNext) {
  const std::string text = "[[7,2],[7,null],[9,0],[4,3]]";
  Jumper* const head = made<RandomList, Jumper>(text);
  EXPECT_EQ(head->random, head->next->next);
  EXPECT_EQ(literal(RandomList::of(head)), text);
  Jumper stranger{5};
  head->next->random = &stranger;
  EXPECT_EQ(flawOf(RandomList::of(head)), (Flaw{Flaw::kStrayLink, {7, 5}}));
  head->random->next = head->next;
  EXPECT_EQ(flawOf(RandomList::of(head)), (Flaw{Flaw::kListCycle, {9, 7, 1}}));
}

TEST(NaryTrees, GiveEachGroupToTheNextParent) {
  const std::string text = "[1,null,2,3,4,null,null,5,6]";
  Parent* const root = made<NaryTree, Parent>(text);
  EXPECT_EQ(root->children.at(1)->children.at(1)->val, 6);
  EXPECT_EQ(literal(NaryTree::of(root)), text);
  root->children[2]->children = {root};
  EXPECT_EQ(flawOf(NaryTree::of(root)), (Flaw{Flaw::kMetTwice, {4, 1}}));
}

TEST(Levels, ShowOnlyWhatNextReaches) {
  auto* const root = nodesOf<Sibling>(withNext(parse<Tree>("[1,2,3,null,null,null,7]")));
  EXPECT_EQ(literal(Levels::of(root)), "[1,#,2,#]");
  root->left->next = root->right;
  EXPECT_EQ(Levels::of(root), parse<Levels>("[1, #, 2,3,#,7,#]  # a comment"));
  EXPECT_EQ(anyValue(Levels::of(root)).json(), "[1,#,2,3,#,7,#]");
  root->right->next = root->right->right;
  EXPECT_EQ(flawOf(Levels::of(root)).kind, Flaw::kMetTwice);
}

TEST(Shapes, RefuseWhatCannotBeBuilt) {
  for (const char* text : {"[[2]]", "[[0]]", "[[],[]]", "[1]"}) {
    EXPECT_THROW(parse<Graph>(text), BadInput) << text;
  }
  for (const char* text : {"[[1,1]]", "[[1,-1]]", "[[1]]", "[[null,0]]"}) {
    EXPECT_THROW(parse<RandomList>(text), BadInput) << text;
  }
  for (const char* text : {"[null]", "[1,2]", "[1,null,null,2]"}) {
    EXPECT_THROW(parse<NaryTree>(text), BadInput) << text;
  }
}

// Nodes with any pointers at all give a literal, which reads back as the same answer.
template <class Shape, class Real>
void tangle(Random& random) {
  std::vector<Real> nodes(random.between(1, 5), Real{0});
  for (Real& node : nodes) {
    node.val = random.between(1, 3);
    if constexpr (requires { node.children; }) node.children.resize(random.below(3));
    if constexpr (requires { node.neighbors; }) node.neighbors.resize(random.below(3));
    eachLink(node, [&](Real*& link) {
      link = random.below(3) == 0 ? nullptr : &nodes[random.below(nodes.size())];
    });
  }
  const Shape answer = Shape::of(nodes.data());
  EXPECT_EQ(parse<Shape>(literal(answer)), answer) << literal(answer);
}

TEST(Shapes, AreReadBackFromAnyTangle) {
  Random random(1);
  for (int round = 0; round < 1000; ++round) {
    tangle<Graph, Vertex>(random);
    tangle<RandomList, Jumper>(random);
    tangle<NaryTree, Parent>(random);
    tangle<Levels, Sibling>(random);
  }
}

TEST(Copies, ShareNoNodeAndLeaveTheInputAlone) {
  const std::string text = "[[1,null],[2,0]]";
  Jumper *const given = made<RandomList, Jumper>(text), *const copy =
                                                            made<RandomList, Jumper>(text);
  const Originals originals(given);
  const auto flawOfCopy = [&](Jumper* head) {
    return flawOf(originals.leftAlone(originals.sharingNone(head, RandomList::of(head))));
  };
  EXPECT_EQ(flawOfCopy(copy), Flaw());
  EXPECT_EQ(flawOfCopy(given), (Flaw{Flaw::kNotACopy, {1}}));
  given->next->val = 9;
  EXPECT_EQ(flawOfCopy(copy), (Flaw{Flaw::kInputChanged, {2}}));
  given->random = copy;
  EXPECT_EQ(flawOfCopy(copy), (Flaw{Flaw::kInputChanged, {1}}));
  copy->next->random = given->next;
  EXPECT_EQ(flawOfCopy(copy).kind, Flaw::kNotACopy);
}

TEST(Meetings, AreAtTheSharedNodeAndNotAtAnEqualOne) {
  Jumper* const first = made<RandomList, Jumper>("[[8,null],[8,null],[5,null]]");
  Jumper* second = made<RandomList, Jumper>("[[8,null],[5,null]]");
  EXPECT_EQ(joinTails(0, first, second, 3, 2), nullptr);
  Jumper* const shared = joinTails(8, first, second, 1, 0);
  EXPECT_EQ(second, first->next);
  EXPECT_EQ(Meeting::of(second, shared), parse<Meeting>("Intersected at '8'"));
  EXPECT_EQ(Meeting::of<Jumper>(nullptr, shared), parse<Meeting>("No intersection"));
  EXPECT_EQ(flawOf(Meeting::of(first, shared)), (Flaw{Flaw::kNotTheMeeting, {8}}));
}

TEST(Meetings, NeedTailsThatAgree) {
  const auto first = parse<List>("[1,8,5]"), second = parse<List>("[8,5]");
  EXPECT_EQ(requireMeeting(8, first, second, 1, 0) + requireMeeting(0, first, second, 9, 9), "");
  EXPECT_THROW(requireMeeting(5, first, second, 1, 0), BadInput);
  EXPECT_THROW(requireMeeting(8, first, second, 1, 1), BadInput);
  EXPECT_THROW(requireMeeting(8, first, second, 3, 2), BadInput);
}

}  // namespace
}  // namespace kata_judge
