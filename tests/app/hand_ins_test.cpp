#include <doctest/doctest.h>

#include "base/text.h"
#include "homework.h"
#include "support/refusal.h"

using namespace pincer;
using namespace pincer::test;

namespace {

/// Each hand-in's name, or "damaged".
std::string names_in(std::string_view file, std::string_view text) {
  std::vector<std::string> names;
  for (const HandIn& hand_in : hand_ins_in(file, text))
    names.push_back(hand_in.damage.empty() ? hand_in.student.name : "damaged");
  return joined(names, ", ");
}

}  // namespace

TEST_CASE("hand-ins: a code cut or changed anywhere is damaged, and takes no other with it") {
  const std::string ada = short_code({"Ada"});
  const std::string bob = short_code({"Bob"});
  for (std::size_t at = 1; at < ada.size(); ++at) {
    CAPTURE(at);
    std::string changed = ada;
    changed[at] = ada[at] == 'b' ? 'c' : 'b';
    for (const std::string& damaged : {ada.substr(0, at), ada.substr(at), changed}) {
      CHECK(names_in("a.txt", damaged) == "damaged");
      CHECK(names_in("", concat({bob, "\n", damaged, "\nBob\t", bob})) == "Bob, damaged, Bob");
    }
  }
  CHECK(hand_ins_in("a.txt", ada.substr(0, 20))[0].damage.starts_with("This code is cut short"));
}

TEST_CASE("hand-ins: codes are found in mail, web pages and tables") {
  const std::string ada = short_code({"Ada"});
  const std::string bob = short_code({"Bob"});
  CHECK(names_in("a.eml", concat({"Dear Dr X,\r\n> ", ada.substr(0, 20), "\r\n> ", ada.substr(20), "\r\nThanks"})) ==
        "Ada");
  CHECK(names_in("a.html", concat({"<html>\n<h1>hw1-Ada</h1>\n<p>", ada, "</p>\n</html>"})) == "Ada");
  CHECK(names_in("a.csv", concat({"Name,Code\nA,\"", ada, "\"\n,\nC,forgot\nB,", bob, ",", ada})) ==
        "Ada, damaged, Bob, Ada");
  CHECK(hand_ins_in("a.csv", concat({"Name,Code\n\nA,", ada, "\nB,", bob.substr(0, 9)}))[1].source ==
        "a.csv, line 4: \"B\"");
  CHECK(names_in("a.html", concat({"<html>\n<p>", ada, "</p>\n<p>", bob.substr(3), "</p>"})) == "Ada, damaged");
  CHECK(names_in("essay.pdf", "%PDF") == "damaged");
  CHECK(names_in("empty.txt", "") == "damaged");
  std::string many;
  for (int line = 0; line < 10'002; ++line) many += "x\n";
  CHECK_REFUSED(hand_ins_in("", many), "10,000 hand-ins");
}

TEST_CASE("rosters: the forms that course sites and people give") {
  const Roster both{{"Ada Lovelace", "1815"}};
  CHECK(read_roster("First name,Last name,ID number,Email address\nAda,Lovelace,1815,a@x.org") == both);
  CHECK(read_roster("Student\tID\tSIS User ID\n    Points Possible\t\t\nAda Lovelace\t3\t1815") == both);
  CHECK(read_roster("Name;ID number;Username\nAda Lovelace;;1815") == both);
  CHECK(read_roster("Full name,First name,ID\nAda Lovelace,Ada,1815") == both);
  CHECK(read_roster("Name,ID\n\"Lovelace, Ada\",1815") == Roster{{"Lovelace, Ada", "1815"}});
  CHECK(read_roster("Nom;Prénom;Numéro d’étudiant\nLovelace;Ada;1815") == both);
  CHECK(read_roster("Nombre,Apellido(s),Número de ID\nAda,Lovelace,1815") == both);
  CHECK(read_roster("学号,姓名\n1815,Ada Lovelace") == both);
  CHECK(read_roster("1815, Ada, Lovelace, a@x.org\n\n") == both);
  CHECK(read_roster("Name\nLovelace, Ada\nBob") == Roster{{"Lovelace Ada"}, {"Bob"}});
  CHECK(read_roster("s01\r\ns02") == Roster{{"", "s01"}, {"", "s02"}});
  CHECK(read_roster("Ann,1\nAnn,2").size() == 2);
  CHECK_REFUSED(read_roster("Ann\n\nBob\nANN"), "Rows 1 and 4");
  CHECK_REFUSED(read_roster("Name,ID\n"), "no student");
  CHECK_REFUSED(read_roster(""), "no student");
  CHECK_FALSE(RosterIndex(read_roster("Ann,1\nAnn,2")).find({"Ann"}));
}

TEST_CASE("rosters: a title or a total is no student") {
  const Roster both{{"Ada", "1815"}, {"Bo", "1816"}};
  for (const std::string text : {"Name,ID\nAda,1815\nBo,1816\nTotal,2", "ID,Name\n1815,Ada\n1816,Bo\n,TOTAL: 2",
                                 "CS 101\nSpring\n\nAda,1815\nBo,1816\n\n合计,2", "Group B:\nAda,1815\nBo,1816"}) {
    CAPTURE(text);
    CHECK(read_roster(text) == both);
  }
  CHECK(read_roster("Group B\nName\nAda\nBo") == Roster{{"Ada"}, {"Bo"}});
  CHECK_REFUSED(read_roster("Group B\nAda,1815\nBo,1816"), "Row 1 of the roster has only \"Group B\"");
  CHECK(read_roster("Cy\nAda,1815\nBo").size() == 3);
  CHECK(read_roster("Ada\nStudent\nTotally Bo").size() == 3);
}

TEST_CASE("rosters: a mistyped number does not make a student their classmate") {
  const RosterIndex index(Roster{{"Ada", "1001"}, {"Bob", "1002"}});
  CHECK(index.find({"Ada", "1002"}) == 0);
  CHECK(index.find({"Bobby", "1002"}) == 1);
}
