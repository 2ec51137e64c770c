// The referee: serves one problem's spec to the command line. It never runs a solution.
// Each request is a line of tab-separated fields, and each reply a line of JSON.

#include <algorithm>
#include <climits>
#include <fstream>
#include <iostream>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "judge/problem.h"
#include "judge/referee/file_reader.h"
#include "spec.h"

namespace kata_judge {
namespace {

using Fields = std::vector<std::string_view>;

void requireWritten(std::ofstream& out) {
  if (!out.flush()) throw BadInput(tr("cannot write in the temporary folder; is its disk full?"));
}

JsonObject outline(const Problem& problem) {
  const Spec& spec = problem.spec;
  constexpr bool kIsWhole = std::is_integral_v<Answer> && sizeof(Answer) >= sizeof(int);
  std::vector<std::string> examples;
  for (const Case& each : problem.cases) {
    if (each.tier == "standard") examples.push_back(inputLiteral(each.input));
  }
  return JsonObject()
      .add("examples", examples)
      .add("answer_bits", kIsWhole ? CHAR_BIT * sizeof(Answer) - 1 : 0)
      .add("has_a_filter", spec.validate || spec.isWithinConstraints)
      .add("has_a_check", spec.check != nullptr)
      .add("has_workloads", problem.hasOwnWorkloads)
      .add("generates", spec.generate != nullptr)
      .add("shrinks", spec.shrink != nullptr);
}

JsonObject listCases(const Problem& problem) {
  std::vector<JsonObject> listed;
  for (const auto& cases : {problem.cases, randomCases(problem.spec)}) {
    for (const Case& each : cases) {
      listed.push_back(JsonObject()
                           .add("name", each.name)
                           .add("family", each.family)
                           .add("tier", each.tier)
                           .add("about", each.about)
                           .add("input", inputLiteral(each.input)));
    }
  }
  return JsonObject().add("cases", listed);
}

// Counts ahead, so that a file past the cap is refused before many inputs are validated.
void requireFewInputs(const Spec& spec, FileReader reader) {
  for (std::size_t count = 1; reader.next(); ++count) {
    if (count <= spec.mostInputs) continue;
    throw BadInput(trN("the file holds more than the limit of {count} input",
                       "the file holds more than the limit of {count} inputs", spec.mostInputs));
  }
}

// Writes three files beside it, with one item a line: the valid inputs, where each began, and what
// is wrong with the others.
JsonObject readInputs(const Problem& problem, const std::string& file) {
  std::ofstream literals(file + ".literals", std::ios::binary);
  std::ofstream lines(file + ".lines", std::ios::binary);
  std::ofstream complaints(file + ".complaints", std::ios::binary);
  std::size_t inputCount = 0, complaintCount = 0;
  FileReader reader(problem.spec, file);
  bool isCounted = false;
  for (std::size_t seen = 1; const std::optional<FoundInput> found = reader.next(); ++seen) {
    if (!isCounted && seen > problem.spec.mostInputs * reader.shareRead()) {  // at this rate
      requireFewInputs(problem.spec, {problem.spec, file});
      isCounted = true;
    }
    const auto complain = [&](const std::string& text, bool refused) {
      JsonObject said;
      said.add("line", found->line).add("text", text).add("refused", refused);
      complaints << said.json() << '\n';
      ++complaintCount;
    };
    try {
      if (!found->input) throw BadInput(found->error);
      const std::string warning = problem.validate(*found->input);
      if (!warning.empty()) complain(warning, false);
      literals << inputLiteral(*found->input) << '\n';
      lines << found->line << '\n';
      ++inputCount;
    } catch (const BadInput& error) {
      complain(error.what(), true);
    }
  }
  for (std::ofstream* each : {&literals, &lines, &complaints}) requireWritten(*each);
  return JsonObject().add("inputs", inputCount).add("complaints", complaintCount);
}

// The request holds inputs and their answers in turn. The reply names those that are not known to
// be right, up to the first wrong one.
JsonObject check(const Problem& problem, const Fields& request) {
  std::vector<JsonObject> others;
  for (std::size_t index = 0; 2 * index + 1 < request.size(); ++index) {
    const Ruling found = problem.rule(parse<Input>(request[2 * index + 1]),
                                      parse<Answer>(request.at(2 * index + 2)));
    if (found.kind == Ruling::kRight) continue;
    const bool isWrong = found.kind == Ruling::kWrong;
    others.push_back(JsonObject().add("index", index).add("wrong", isWrong).add("why", found.why));
    if (isWrong) break;
  }
  return JsonObject().add("others", others);
}

template <class T>
std::string drawn(const T& value) {
  if constexpr (requires { value.drawn(); }) return value.drawn();
  return literal(value);
}

// An input for a person to read, with the expected answer and, if given, the solution's. A
// further field is an answer to show as expected, or "" for none: the oracle is then not asked.
JsonObject draw(const Problem& problem, const Fields& request) {
  const Spec& spec = problem.spec;
  const auto input = parse<Input>(request.at(1));
  const auto drawAnswer = [&spec](const Answer& answer) {
    return spec.drawAnswer ? spec.drawAnswer(answer) : drawn(answer);
  };
  const auto drawEach = [](const auto&... each) {
    return std::vector<std::string>{drawn(each)...};
  };
  std::optional<Answer> expected;
  if (request.size() <= 3) {
    expected = problem.expected(input);
  } else if (!request[3].empty()) {
    expected = parse<Answer>(request[3]);
  }
  const bool hasYours = request.size() > 2 && !request[2].empty();
  return JsonObject()
      .add("names", spec.argumentNames)
      .add("arguments", argumentLiterals(input))
      .add("drawnArguments", std::apply(drawEach, input))
      .add("picture", spec.drawInput ? std::apply(spec.drawInput, input) : "")
      .add("expected", expected ? drawAnswer(*expected) : "")
      .add("expectedLiteral", expected ? literal(*expected) : "")
      .add("yours", hasYours ? drawAnswer(parse<Answer>(request[2])) : "");
}

JsonObject listWorkloads(const Spec& spec) {
  std::vector<JsonObject> listed;
  listed.reserve(spec.workloads.size());
  for (const Workload& each : spec.workloads) {
    listed.push_back(
        JsonObject().add("name", each.name).add("family", each.family).add("size", each.size));
  }
  return JsonObject().add("workloads", listed).add("sizeName", spec.sizeName);
}

JsonObject writeWorkload(const Spec& spec, const Workload& workload, const std::string& to) {
  Random random(2);
  const std::vector<Input> inputs = workload.make(random);
  std::ofstream out(to, std::ios::binary);
  for (const Input& input : inputs) out << inputLiteral(input) << '\n';
  requireWritten(out);
  JsonObject reply;
  reply.add("count", inputs.size());
  if (!spec.isWithinConstraints) return reply;
  const auto isWithin = [&spec](const Input& input) {
    return std::apply(spec.isWithinConstraints, input);
  };
  return reply.add("withinConstraints", std::all_of(inputs.begin(), inputs.end(), isWithin));
}

// The request holds the input, then each event as a list of its name and arguments.
JsonObject replay(const Spec& spec, const Fields& request) {
  const auto input = parse<Input>(request.at(1));
  const std::unique_ptr<View> view = spec.view ? std::apply(spec.view, input) : nullptr;
  std::vector<JsonObject> frames;
  const auto addFrame = [&](const std::string& caption) {
    frames.push_back((view ? view->frame() : Frame()).object().add("caption", caption));
  };
  addFrame(tr("The start."));
  for (std::size_t i = 2; i < request.size(); ++i) {
    const auto words = parse<std::vector<std::string>>(request[i]);
    const Event event{words.at(0), {words.begin() + 1, words.end()}};
    const std::string asWritten = "@" + event.name + "(" + joined(event.arguments, ", ") + ")";
    try {
      const std::string caption = view ? view->follow(event) : "";
      addFrame(caption.empty() ? asWritten : caption);
    } catch (const BadInput& error) {
      addFrame(tr("{marker} cannot be drawn: {cause}.",
                  {{"marker", asWritten}, {"cause", error.what()}}));
    }
  }
  return JsonObject().add("frames", frames).add("answer", view ? literal(view->answer()) : "");
}

JsonObject serve(Problem& problem, const Fields& request) {
  const Spec& spec = problem.spec;
  const std::string_view verb = request.at(0);
  const auto text = [&request](std::size_t index) { return std::string(request.at(index)); };
  if (verb == "check") return check(problem, request);
  if (verb == "differ") {
    const Ruling found = problem.against(parse<Input>(request.at(1)), parse<Answer>(request.at(2)),
                                         parse<Answer>(request.at(3)));
    return JsonObject()
        .add("right", found.kind == Ruling::kRight)
        .add("wrong", found.kind == Ruling::kWrong)
        .add("why", found.why);
  }
  if (verb == "outline") return outline(problem);
  if (verb == "allows") return JsonObject().add("yes", problem.allows(parse<Input>(request.at(1))));
  if (verb == "generated") {
    const bool areListed = spec.check || spec.oracle;
    return JsonObject().add("inputs",
                            literalsOf(areListed ? std::vector<Input>() : generatedInputs(spec)));
  }
  if (verb == "expect") {
    problem.expect(parse<Input>(request.at(1)), request.at(2));
    return {};
  }
  if (verb == "reject") {
    problem.reject(parse<Input>(request.at(1)), request.at(2));
    return {};
  }
  if (verb == "cases") return listCases(problem);
  if (verb == "read") return readInputs(problem, text(1));
  if (verb == "needsAnswers") return JsonObject().add("yes", problem.needsAnswers());
  if (verb == "draw") return draw(problem, request);
  if (verb == "shrink") {
    return JsonObject().add("inputs", literalsOf(problem.shrink(parse<Input>(request.at(1)))));
  }
  if (verb == "workloads") return listWorkloads(spec);
  if (verb == "workload") {
    return writeWorkload(spec, spec.workloads.at(parse<int>(text(1))), text(2));
  }
  if (verb == "example") {
    const bool given = !spec.replayExample.empty();
    return JsonObject().add("text",
                            given ? spec.replayExample : inputLiteral(problem.cases[0].input));
  }
  if (verb == "replay") return replay(spec, request);
  throw BadInput(tr("unknown request {verb}", {{"verb", excerpt(verb)}}));
}

Fields split(std::string_view line) {
  Fields fields;
  for (std::size_t start = 0; start <= line.size();) {
    const std::size_t tab = std::min(line.find('\t', start), line.size());
    fields.push_back(line.substr(start, tab - start));
    start = tab + 1;
  }
  return fields;
}

}  // namespace
}  // namespace kata_judge

// Arguments: the path of cases.txt, and that of spec.h as a literal, for messages to name.
int main(int argc, char** argv) {
  using namespace kata_judge;
  if (argc != 3) return 2;
  std::ios::sync_with_stdio(false);
  sendsMessagesAsData = true;
  std::optional<Problem> problem;
  for (std::string line; std::getline(std::cin, line);) {
    try {
      if (!problem) problem.emplace(makeSpec(), readFile(argv[1]), parse<std::string>(argv[2]));
      std::cout << serve(*problem, split(line)).json() << std::endl;
    } catch (const BadCase& error) {
      JsonObject reply;
      reply.add("error", error.what()).add("caseLine", error.firstLine).add("cause", error.cause);
      std::cout << reply.json() << std::endl;
    } catch (const BadInput& error) {
      std::cout << JsonObject().add("error", error.what()).json() << std::endl;
    }
  }
}
