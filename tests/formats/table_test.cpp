#include "formats/instances.h"
#include "formats/outline.h"
#include "formats/slips.h"
#include "formats/table/hierarchy.h"
#include "refusal.h"
#include "tables.h"

namespace pincer::test {

TEST_CASE("a table reads the same however it is laid out") {
  for (const char* text : {
           "sky,wind,play\nsun,weak,yes\nrain,weak,no\nsun,gale,yes",
           "sun,weak,yes\nrain,weak,no\nsun,gale,yes\n",
           " sky , wind , play\n sun ,weak,Y\nrain, WEAK,n\n'Sun','gale','y'\n",
           "sky,wind,y\nsun,weak,1\nrain,weak,0\nsun,gale,1.0\n",
           "sun,weak,+\nrain,weak,−\nｓｕｎ,gale,+\n",
           "sun,weak,1\nrain,weak,-1\nsun,gale,1\n",
           "play,sky,wind\nTRUE,sun,weak\nFALSE,rain,weak\nTRUE,sun,gale\n",
           "My days\n\nsky,wind,play\n,,\nsun,weak,yes\nrain,weak,no\nsun,gale,yes\n,,\n",
           "My days\nsun,weak,yes\nrain,weak,no\nsun,gale,yes\n",
           "Days, by me, in May, at home\nsky,wind,play\nsun,weak,yes\nrain,weak,no\nsun,gale,yes\n",
           "a\nb\nc\nd\ne\nf\nsky,wind,play\nsun,weak,yes\nrain,weak,no\nsun,gale,yes\n",
           "sky,wind,\nsun,weak,yes\nrain,weak,no\nsun,gale,yes\n",
           "Saved:,today,\nBy:,me,\nsky,wind,play\nsun,weak,yes\nrain,weak,no\nsun,gale,yes\n",
           ",sky,,wind,play,\n,sun,,weak,yes,\n,rain,,weak,no\n,sun,,gale,yes,\n",
           "sky,note,wind,play\nsun,,weak,yes\nrain,,weak,no\nsun,,gale,yes\n",
           ",sky,wind,play\n0,sun,weak,yes\n1,rain,weak,no\n2,sun,gale,yes\n",
           "sky,wind,play\n1,sun,weak,yes\n2,rain,weak,no\n3,sun,gale,yes\n",
           "D1,sun,weak,P\nD2,rain,weak,N\nD3,sun,gale,P\n",
           "sky,wind,Customer ID,play\nsun,weak,x9,yes\nrain,weak,k2,no\nsun,gale,b4,yes\n",
           "D#sky,mS#who,wind,cD#play\nsun,me,weak,yes\nrain,me,weak,no\nsun,you,gale,yes\n",
           "who,play,sky,wind\ns,d,rain sun,d\nmeta,class\nme,yes,sun,weak\nme,no,rain,weak\nus,yes,sun,gale\n",
       }) {
    CAPTURE(std::string(text));
    CHECK(read(text) == "+ sun weak; - rain weak; + sun gale");
  }
}

TEST_CASE("the reading says what was decided") {
  const Opened opened =
      source_of("Day,Sky,Heat,Play\nD1,sun,1.5,Yes\nD2,?,2,No\nD3,None,,Yes\n", ',', "days.csv").open({});
  CHECK(opened.reading.summary ==
        "3 examples; Play = Yes is positive; Day names the rows; Heat is ordered; 2 unknown values");
  CHECK(examples_text(*opened.problem) == "+ sun 1.5; - ? 2; + None ?");
  CHECK(opened.problem->examples[2].name == "D3");
  CHECK(opened.problem->title == "days");
}

TEST_CASE("no row is dropped or retagged without a word") {
  CHECK_REFUSED(read("a,b,c\nx,y,yes\nx,z,no\nw,z,yse"), "Row 4 has \"yse\"");
  CHECK_REFUSED(read("a,b,c\nx,y,yes\nx,z,no\nw,z,yse", {.positive = {"yes"}}), "Row 4 has \"yse\"");
  CHECK_REFUSED(read("a,b,c\nx,no,yes\nx,yes,no\nw,no,maybe"), "\"maybe\"");
  CHECK_REFUSED(read("x,y,yse\nx,z,no\nw,z,yes"), "Row 1 looks like an example");
  CHECK_REFUSED(read("a,b,c\nx,y,yes\n\nx,z,\n"), "Row 4 has no value for \"c\"");
  CHECK_REFUSED(read("a,b,c\nx,y,yes\nx,no\nx,z,no"), "Row 3 has 2 cells");
  CHECK_REFUSED(read("a,b,c\nx,y,yes\nx,y,z,no\nx,z,no"), "Row 3 has 4 cells");
  CHECK_REFUSED(read("id,b,c\n1,1,5,yes\n2,2,5,no\n3,2,5,no"), "Row 1 has 3 cells");
  CHECK(read(",,,x,yes\na,b,c,d,no\na,b,c,x,yes") == "+ ? ? ? x; - a b c d; + a b c x");
  CHECK(read("a,b,c\nx,y,yes\nx,z,\n", {.skip_untagged = true}) == "+ x y");
  CHECK(read("a,c\nx,yes\nw,no\nz,maybe", {.negative = {"maybe"}}) == "+ x; - w; - z");
  CHECK_REFUSED(read("a,b,kind\nx,y,cat\na,b,kind\nx,z,dog", {.positive = {"cat"}}), "Row 3 repeats the header");
  CHECK(read("1.5,2,rare\n3,4,usual", {.positive = {"usual"}}) == "- 1.5 2; + 3 4");
  CHECK(read("x,y,yes") == "+ x y");
}

TEST_CASE("with several classes the user chooses, knowing which a conjunction fits") {
  const Source source = source_of("legs,fur,kind\nfour,some,cat\ntwo,none,bird\nnone,none,odd\nsix,some,odd\n");
  const Opened unclear = source.open({.try_classes = true});
  REQUIRE(!unclear.problem);
  REQUIRE(unclear.reading.classes.size() == 3);
  CHECK(unclear.reading.classes[0].fits == true);
  CHECK(unclear.reading.classes[2].fits == false);
  CHECK(examples_text(*source.open({.positive = {"CAT", "bird"}}).problem) ==
        "+ four some; + two none; - none none; - six some");
  CHECK(read("p,x,s\ne,x,y\np,b,s", {.uses = {{"1", Use::label}}, .positive = {"p"}}) == "+ x s; - x y; + b s");
  CHECK(read("a,c\nx,0\ny,1\nz,2", {.positive = {"1"}}) == "- x; + y; - z");
  CHECK(read("age,mass,sick\n1,2,sick\n3,2,ok\n3,4,ok", {.positive = {"sick"}}) == "+ 1 2; - 3 2; - 3 4");
  CHECK_REFUSED(read("a,b,c\nyes,no,x\nno,no,y\nno,yes,z"), "not clear which column");
  CHECK_REFUSED(read("a,c\nx,yes\ny,no", {.positive = {"maybe"}}), "\"maybe\"");
  CHECK_REFUSED(read("a,c\nx,yes\ny,no", {.uses = {{"Mood", Use::label}}}), "\"Mood\"");
}

TEST_CASE("numbers are ordered when they have a fraction or are more than eight") {
  std::string text = "n,label\n";
  for (int number = 8; number > 0; --number) text += std::to_string(number * 10) + ",yes\n";
  CHECK(!problem_of(text).language[0].is_ordered());
  CHECK(problem_of(text).language[0].node_name(1) == "10");
  CHECK(problem_of(text + "5,no").language[0].is_ordered());
  CHECK(problem_of(text, {.uses = {{"n", Use::ordered}}}).language[0].is_ordered());
  CHECK_REFUSED(read(text + "5,no\nn/a,no"), "Row 11 has \"n/a\"");
  CHECK(count_unknowns(problem_of(text + "5,no\nn/a,no", {.unknown = {"N/A"}})) == 1);
}

TEST_CASE("numbers are read as people write them, or questioned") {
  for (const char* text : {"1200.5;y\n-0.5;n", "1,200.5;y\n-.50;n", "1.200,5;y\n−0,5;n", "1 200,5 kg;y\n-0,5 kg;n",
                           "$1.2005e3;y\n$-5e-1;n"}) {
    CAPTURE(std::string(text));
    CHECK(read(text, {}, ';') == "+ 1200.5; - -0.5");
  }
  CHECK_REFUSED(read("1,200;y\n950;n", {}, ';'), "thousands or decimals");
  CHECK(read("1,200;y\n950;n", {.decimal_mark = ','}, ';') == "+ 1.2; - 950");
  CHECK(read("1.200;0,5;y\n950;1;n", {.uses = {{"1", Use::ordered}}}, ';') == "+ 1200 0.5; - 950 1");
  CHECK(problem_of("12345678901234567,y\n12345678901234568,n").language[0].node_count() == 2);
}

TEST_CASE("ARFF keeps its declared values, quotes, comments and sparse rows") {
  const std::string head =
      "% days\r\n@RELATION 'my days'\n@attribute 'the sky' { sun, 'it\\'s, grey', unseen }\n"
      "@attribute heat real [0, 9] % a range\n@attribute play{no,yes}\n\n@data\n";
  const Problem problem =
      problem_of(head + "sun, 2, yes % fine\n\"it's, grey\",?,no,{3}\n{1 4, 2 yes}\n{}\nsun 2 no\n");
  CHECK(examples_text(problem) == "+ sun 2; - it's, grey ?; + sun 4; - sun 0; - sun 2");
  CHECK(problem.title == "my days");
  CHECK(problem.language[0].node_count() == 3);
  CHECK(problem.language[1].is_ordered());
  CHECK(problem_of(head).examples.empty());
  CHECK_REFUSED(read(head + "moon,1,yes"), "Row 8 has \"moon\"");
  CHECK_REFUSED(read(head + "sun,1"), "Line 8 has 2 values");
  CHECK_REFUSED(read(head + "'sun,1,yes"), "never closes");
  CHECK_REFUSED(read(head + "{7 a}"), "0 to 2");
  CHECK_REFUSED(read("@relation r\n@attribute a relational\n"), "Line 2");
  CHECK_REFUSED(read("@relation r\n@attribute a {x}\n@attribute b {y,n}\n@attribute c {k,l}\n@data\nx,y,k\nx,n,l"),
                "\"c\" holds");
  CHECK(read("@attribute id integer\n@attribute a {x}\n@attribute b {y,n}\n@data\n1,x,y\n2,x,n") == "+ x; - x");
  CHECK(read("@attribute a {x,X}\n@attribute b {y,n}\n@data\nx,y\nX,n") == "+ x; - X");
}

TEST_CASE("a hierarchy file becomes a tree") {
  const auto outline = [](std::string_view text) { return write_outline(read_hierarchy(source_of(text, ';').grid())); };
  CHECK(outline("cat;pet;beast;*\nowl;owl;owl;*\nfox;wild;beast;*\ndog;pet;beast;*") ==
        "beast\n  pet\n    cat\n    dog\n  wild\n    fox\nowl\n");
  CHECK(outline("leaf;group;all\nwed;wed;*\nbigamous;wed;*") == "wed (group)\n  wed\n  bigamous\n");
  CHECK_REFUSED(outline("pet\n  cat\n  dog"), "no hierarchy");
  CHECK_REFUSED(outline("cat;pet;*\ncat;wild;*"), "Row 2");
  const TableOptions options{.hierarchies = {{"who", read_outline("pet\n cat\n dog\nfox")}}};
  CHECK(problem_of("who,ok\nCAT,yes", options).language[0].node_count() == 4);
  CHECK_REFUSED(read("who,ok\ncat,yes\nemu,no", options), "Row 3 has \"emu\"");
}

TEST_CASE("nothing around a hierarchy's rows becomes a leaf unannounced") {
  const auto outline = [](std::string_view text) { return write_outline(read_hierarchy(source_of(text).grid())); };
  const auto is_recognised = [](std::string_view text) { return looks_like_hierarchy(source_of(text).grid()); };
  const char* const titled = "Animals\nby me\nin May\nleaf,group,all\ncat,pet,*\nfox,*";
  CHECK(outline(titled) == "pet\n  cat\nfox\n");
  CHECK(is_recognised(titled));
  CHECK(!is_recognised("who,ok,mark\ncat,yes,\nfox,no,*"));
  CHECK(!is_recognised("who,ok,mark\ncat,yes,*\nfox,no,"));
  CHECK_REFUSED(outline("cat,pet,*\nfox,*\nSource: me"), "Row 3");
  CHECK_REFUSED(outline("cat,pet,*\ndog,,\nfox,*"), "Row 2");
  CHECK_REFUSED(outline("cat,pet\ndog,pet,*"), "Row 1");
  const TableOptions options{.hierarchies = {{"who", read_outline(outline("leaf,group\ncat,pet\ndog,pet"))}}};
  CHECK(source_of("who,ok\ncat,yes\ndog,no").open(options).reading.notes ==
        std::vector<std::string>{R"(The hierarchy of "who" adds "leaf", which no row has.)"});
}

TEST_CASE("a typing slip is pointed out and never merged") {
  const Problem problem = problem_of("wrinkled,a1,y\nwrinkled,a1,y\nwrinkeld,a2,n\nsmooth,a1,n");
  const std::vector<Slip> slips = find_slips(problem);
  REQUIRE(slips.size() == 1);
  CHECK(slip_text(problem.language, slips[0]) ==
        R"("wrinkeld" (1 example) may be a slip for "wrinkled" in "column 1".)");
  CHECK(problem.language[0].node_count() == 3);
}

TEST_CASE("an instance's new values join the problem without moving its examples") {
  Problem problem = problem_of("sky,heat,ok\nsun,1.5,yes\nrain,3,no");
  CHECK(instance_text(problem.language, admit_instance(problem, {"Fog", "2.0"}), " ") == "Fog 2");
  CHECK(examples_text(problem) == "+ sun 1.5; - rain 3");
  CHECK(admit_instance(problem, {"SUN", "?"}) == Instance{1, unknown});
  CHECK_REFUSED(admit_instance(problem, {"sun"}), "1 value for 2 attributes");
  CHECK_REFUSED(admit_instance(problem, {"sun", "hot"}), "Give a number");
  for (const char* text : {"HEAT,id,Sky\n3,a,sun\n1.5,b,rain", "sun,3\nrain,1.5"}) {
    CHECK(admit_instances(problem, source_of(text)).instances.all_values() == Instance{1, 3, 2, 1});
  }
  CHECK_REFUSED(admit_instances(problem, source_of("sky,hot\nsun,3")), "no column headed \"heat\"");
}

}  // namespace pincer::test
