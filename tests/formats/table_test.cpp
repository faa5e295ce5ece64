#include <cstdlib>

#include "formats/problem/likely_typos.h"
#include "formats/problem/numbers.h"
#include "support/problems.h"
#include "support/refusal.h"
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
           "Class,sky,wind\nTRUE,sun,weak\nFALSE,rain,weak\nTRUE,sun,gale\n",
           "My days\n\nsky,wind,play\n,,\nsun,weak,yes\nrain,weak,no\nsun,gale,yes\n,,\n",
           "My days\nsun,weak,yes\nrain,weak,no\nsun,gale,yes\n",
           "Days, by me, in May, at home\nsky,wind,play\nsun,weak,yes\nrain,weak,no\nsun,gale,yes\n",
           "Days, by me, in May, at home\nsky,wind,play,\nsun,weak,yes,\nrain,weak,no,\nsun,gale,yes,\n",
           "a\nb\nc\nd\ne\nf\nsky,wind,play\nsun,weak,yes\nrain,weak,no\nsun,gale,yes\n",
           "sky,wind,\nsun,weak,yes\nrain,weak,no\nsun,gale,yes\n",
           "Saved:,today,\nBy:,me,\nsky,wind,play\nsun,weak,yes\nrain,weak,no\nsun,gale,yes\n",
           ",sky,,wind,play,\n,sun,,weak,yes,\n,rain,,weak,no\n,sun,,gale,yes,\n",
           "sky,note,wind,play\nsun,,weak,yes\nrain,,weak,no\nsun,,gale,yes\n",
           ",sky,wind,play\n0,sun,weak,yes\n1,rain,weak,no\n2,sun,gale,yes\n",
           "sky,wind,play\n1,sun,weak,yes\n2,rain,weak,no\n3,sun,gale,yes\n",
           "D1,sun,weak,P\nD2,rain,weak,N\nD3,sun,gale,P\n",
           "sky,wind,Customer ID,play\nsun,weak,x9,yes\nrain,weak,k2,no\nsun,gale,b4,yes\n",
           "sky,wind,play\nsun,weak,Sí\nrain,weak,no\nsun,gale,si\n",
           "sun,weak,EVET\nrain,weak,hayır\nsun,gale,evet\n",
           "sun,weak,是\nrain,weak,否\nsun,gale,是\n",
           "sun,weak,j\nrain,weak,n\nsun,gale,j\n",
           "sun,weak,sim\nrain,weak,nao\nsun,gale,sim\n",
           "# mine, all, mine\nsky,wind,play\nsun,weak,yes\n# later\nrain,weak,no\n#rain,gale,no\nsun,gale,yes\n# end",
           "#,sky,wind,play\n#1,sun,weak,yes\n#2,rain,weak,no\n#3,sun,gale,yes\n",
           "sky,wind,w,play\ncategorical,d,numeric,d\n,,weight,class\nsun,weak,1,yes\nrain,weak,2,no\nsun,gale,~,yes\n",
           "sky,wind,play\nD,D,cD\nsun,weak,yes\nrain,weak,no\nsun,gale,yes\n",
           "D#sky,mS#who,wind,cD#play\nsun,me,weak,yes\nrain,me,weak,no\nsun,you,gale,yes\n",
           "who,play,sky,wind\ns,d,rain sun,d\nmeta,class\nme,yes,sun,weak\nme,no,rain,weak\nus,yes,sun,gale\n",
       }) {
    CAPTURE(std::string(text));
    CHECK(read(text) == "+ sun weak; - rain weak; + sun gale");
  }
}

TEST_CASE("a remark beside the last row makes no title of the rows above") {
  CHECK(read("size,kind,\nbig,apple,\nbig,pear,check\nsmall,apple,\nsmall,pear,unsure",
             {.uses = {{"3", Use::ignored}}, .positive = {"apple"}}) == "+ big; - big; + small; - small");
}

TEST_CASE("a row of totals is no example, but a last row that is merely average is one") {
  const std::string rows = "name,age,pay,buy\nAnn,25.5,30.5,1\nCy,18,10,0\nDi,20,12,0\n";
  for (const char* foot : {"Total,63.5,52.5,1", "Average,21.17,17.5,0.333", "Total:,63.5,52.5,\nMean,21.2,17.5,"}) {
    CAPTURE(std::string(foot));
    CHECK(read(rows + foot) == read(rows));
  }
  CHECK(read("height,age,ok\ntall,10,y\nshort,30,n\naverage,20,y") == "+ tall 10; - short 30; + average 20");
  CHECK(problem_of(rows + "Total,70,52.5,1").examples.size() == 4);
}

TEST_CASE("a first row is neither lost nor taken for an example on a weak guess") {
  std::string rows;
  for (int twice = 0; twice < 2; ++twice) rows += "\nsun,hot,yes\nsun,mild,yes\nrain,hot,no\nrain,mild,no";
  CHECK(read("fog,cool,no" + rows).starts_with("- fog cool; + sun hot"));
  CHECK_REFUSED(read("From,Link,Spam\nnew,yes,spam\nold,no,ham\nnew,no,spam", {.positive = {"spam"}}),
                "Row 1 looks like a header");
  CHECK_REFUSED(read("a,b,kind\nx,y,cat\na,b,kind\nx,z,dog", {.uses = {{"kind", Use::label}}, .positive = {"cat"}}),
                "Row 3 repeats the header");
}

TEST_CASE("a mark for an unknown leaves a label of two tags alone") {
  CHECK(read("a,ok\n5,1\n0,1\n7,0", {.unknown = {"0"}}) == "+ 5; + ?; - 7");
  CHECK(read("a,ok\n5,1\n6,-1\n7,0", {.unknown = {"-1"}, .skip_untagged = true}) == "+ 5; - 7");
}

TEST_CASE("measurements never become categories over one odd cell") {
  CHECK(read("a,ok\n1.5 years,y\n1 year,y\n5 years,n") == "+ 1.5; + 1; - 5");
  CHECK(read("a,ok\n$1.50,y\n-$3.25,n") == "+ 1.50; - -3.25");
  CHECK(read("a,ok\n15.03.24,y\n25.06.24,n") == "+ 2024-03-15; - 2024-06-25");
  CHECK(read("a,ok\n1.2.10,y\n1.3.11,n") == "+ 1.2.10; - 1.3.11");
  CHECK_REFUSED(read("a,ok\n1.5 kg,y\n800 g,n\n3.5 kg,n"), "Row 3 has \"800 g\"");
  CHECK_REFUSED(read("a,ok\nN/A,y\n1.5 kg,n\n3.5 kg,n"), "numbers in \"kg\"");
  CHECK_REFUSED(read("a,ok\n15/03/55,y\n14/01/75,n"), "two centuries");
  CHECK_REFUSED(read("850;y\n1.200;n\n2.500;n", {}, ';'), "thousands or decimals");
  CHECK(read("850;y\n1.125;n", {}, ';') == "+ 850; - 1.125");
}

TEST_CASE("a header stays the header when the rows leave its last column blank") {
  CHECK(read("size,colour,play\ns,red,yes\nm,teal,\nl,red,no\nm,red,", {.skip_untagged = true}) == "+ s red; - l red");
  CHECK(read("legs,class,notes\nfour,cat,\ntwo,hen,\nnone,hen,", {.positive = {"cat"}}) == "+ four; - two; - none");
}

TEST_CASE("the reading says what was decided") {
  const Opened opened =
      source_of("Day,Sky,Heat,Play\nD1,sun,1.5,Yes\nD2,?,2,No\nD3,None,,Yes\n", ',', "days.csv").open({});
  CHECK(text_of(opened.reading.summary) ==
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
  CHECK_REFUSED(read("a,b,c\nyes,no,x\nno,no,y\nno,yes,z"), "\"c\" holds");
  CHECK_REFUSED(read("a,c\nx,yes\ny,no", {.positive = {"maybe"}}), "\"maybe\"");
  CHECK_REFUSED(read("a,c\nx,yes\ny,no", {.uses = {{"Mood", Use::label}}}), "\"Mood\"");
}

TEST_CASE("no column is the label just because it holds yes and no") {
  const std::string lenses = "age,astigmatic,lens\nyoung,yes,hard\nyoung,no,soft\nold,no,none";
  CHECK_REFUSED(read(lenses), "\"lens\" holds");
  CHECK(read(lenses, {.positive = {"hard"}}) == "+ young yes; - young no; - old no");
  CHECK(read(lenses, {.positive = {"yes"}}) == "+ young hard; - young soft; - old none");
  CHECK(text_of(source_of(lenses).open({}).reading.doubt->cure).ends_with("--label 2."));
  CHECK_REFUSED(read("ok,note\nyes,fine\nno,"), "what counts as yes");
  CHECK_REFUSED(read("id,Class,a\n1,mug,y\n2,vase,n"), "\"Class\" holds");
  CHECK_REFUSED(read("Class,a,Target\ny,x,y\nn,z,n"), "columns 1, 3");
  CHECK_REFUSED(read("a,b,c\nx,x,k\nz,z,l", {.positive = {"x"}}), "columns 1, 2");
  // Finnish has k for yes and e for no, and other languages the reverse.
  CHECK_REFUSED(read("a,b\nx,k\nz,e"), "what counts as yes");
  CHECK_REFUSED(read("a,b\nx,ja\nz,nein\nw,ja\nv,nein\nu,vielleicht"), "\"vielleicht\"");
}

TEST_CASE("words are never ordered as they happen to be met") {
  const auto order = [](std::string_view text, const TableOptions& options = {.uses = {{"1", Use::ordered}}}) {
    std::string names;
    for (const OutlineEntry& entry : problem_of(text, options, ';').language[0].outline()) names += entry.name + "|";
    return names;
  };
  CHECK(order("a;b\n>40;y\n31...40;n\n<=30;y") == "<=30|31...40|>40|");
  CHECK(order("a;b\n1,000-2,000;y\n500-999;n\n<500;y") == "<500|500-999|1,000-2,000|");
  CHECK(order("a;b\n(500,1e+03];y\n(0,50];n\n(1e+03,Inf];y\n(100,500];y\n(50,100];n") ==
        "(0,50]|(50,100]|(100,500]|(500,1e+03]|(1e+03,Inf]|");
  CHECK(order("a;b\n2-3;y\n.5-1;n\n-.5-0;y") == "-.5-0|.5-1|2-3|");
  CHECK(order("a;b\n2 to 5 years;y\n<1 year;n\n6 years or more;y") == "<1 year|2 to 5 years|6 years or more|");
  CHECK(order("a;b\n4th;y\n1st;n\n5th;y\n6th;n") == "1st|4th|5th|6th|");
  CHECK_REFUSED(order("a;b\n6 months;y\n1 year;n\n2 years;y"), "in which order");
  CHECK_REFUSED(order("a;b\n500-999;y\n1k-5k;n"), "in which order");
  CHECK_REFUSED(order("a;b\nHigh;y\nLow;n\nMid;y"), "in which order");
  CHECK(order("a;b\nHigh;y\nLow;n", {.orders = {{"a", {"low", "mid", "high"}}}}) == "low|mid|high|");
  CHECK_REFUSED(order("a;b\nHigh;y\nLow;n", {.orders = {{"a", {"low", "mid"}}}}), "Row 2 has \"High\"");
  CHECK(order("a (ordered: Low < High);b\nHigh;y\nLow;n", {}) == "Low|High|");
  CHECK(order("a;b\n5/3/2024;y\n13/1/2024;n\n2024-02-01 00:00;y", {}) == "2024-01-13|2024-02-01|2024-03-05|");
  CHECK(order("a;b\n1:05 pm;y\n9:00;n\n09:00:30;y", {}) == "09:00|09:00:30|13:05|");
  CHECK(order("a;b\nMar 5, 2024;y\n2024-03-05T01:00+02:00;n", {}) == "2024-03-04T23:00|2024-03-05|");
  CHECK_REFUSED(order("a;b\n5/3/2024;y\n1/4/2024;n", {}), "day or the month");
  CHECK(order("a;b\n5/3/2024;y\n1/4/2024;n", {.day_first = false}) == "2024-01-04|2024-05-03|");
  CHECK_REFUSED(order("a;b\n2024-02-30;y\n2024-01-01;n\n2024-01-02;n", {}), "\"2024-02-30\"");
}

TEST_CASE("a decimal in full-width digits is the same value") {
  CHECK(problem_of("a,ok\n1.5,y\n１.５,y\n2.5,n", {.uses = {{"1", Use::categories}}}).language[0].node_count() == 2);
}

TEST_CASE("Orange's marks for an unknown are its own, and its short rows are padded") {
  CHECK(read("ok,a,b\nd,d,c\nclass,,\nyes,NA,.\nno,na\nyes,~,nan\nno,x,1") == "+ ? ?; - na ?; + ? ?; - x 1");
  CHECK(read("a,ok\nNA,yes\n.,no") == "+ NA; - .");
  CHECK(read("My table\ncD#ok,mS#name,D#a\nyes,Ann,x\nno,Bob,NA") == "+ x; - ?");
  CHECK(read("a,ok\nc#x,yes\nb,no") == "+ c#x; - b");
}

TEST_CASE("a column of names with one repeat is offered as row names, and has no likely typos") {
  const Opened opened = source_of("who,a,ok\nAnna,x,y\nAnne,x,n\nAnna,z,y\nBert,x,y\nCleo,z,n\nDirk,x,y").open({});
  CHECK(opened.reading.columns[0].may_name_rows);
  CHECK(!opened.reading.columns[1].may_name_rows);
  CHECK(find_likely_typos(*opened.problem).empty());
}

TEST_CASE("a column of numbers is not offered as row names") {
  const Opened opened = source_of("x,y,label\n4,4,yes\n5,3,yes\n6,5,yes\n1,3,no\n2,6,no\n5,1,no").open({});
  REQUIRE(opened.problem.has_value());
  CHECK(!opened.reading.columns[0].may_name_rows);
  CHECK(!opened.reading.columns[1].may_name_rows);
  CHECK(opened.reading.notes.empty());
}

TEST_CASE("numbers are ordered when they have a fraction or are more than eight") {
  std::string text = "n,label\n";
  for (int number = 8; number > 0; --number) text += std::to_string(number * 10) + ",yes\n";
  CHECK(!problem_of(text).language[0].is_ordered());
  CHECK(problem_of(text).language[0].node_name(1) == "10");
  CHECK(problem_of(text + "5,no").language[0].is_ordered());
  CHECK(problem_of(text, {.uses = {{"n", Use::ordered}}}).language[0].is_ordered());
  CHECK_REFUSED(read(text + "5,no\nn/a,no"), "Row 11 has \"n/a\"");
  CHECK(problem_of(text + "5,no\nn/a,no", {.unknown = {"N/A"}}).examples.count_unknowns() == 1);
}

TEST_CASE("a decimal of any length is the number that strtod gives") {
  Random random(9);
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (std::size_t count = 1 + random.below(18); count > 0; --count)
      text += static_cast<char>('0' + random.below(10));
    text.insert(random.below(text.size() + 1), ".").insert(0, random.one_in(2) ? "-" : "");
    REQUIRE(parse_number(text) == std::strtod(text.c_str(), nullptr));
  }
}

TEST_CASE("numbers are read as people write them, or questioned") {
  for (const char* text : {"1200.5;y\n-0.5;n", "1,200.5;y\n-.50;n", "1.200,5;y\n−0,5;n", "1 200,5 kg;y\n-0,5 kg;n",
                           "$1.2005e3;y\n$-5e-1;n"}) {
    CAPTURE(std::string(text));
    const Attribute attribute = problem_of(text, {}, ';').language[0];
    CHECK(parse_number(attribute.node_name(1)) == -0.5);
    CHECK(parse_number(attribute.node_name(2)) == 1200.5);
  }
  CHECK_REFUSED(read("1,200;y\n950;n", {}, ';'), "thousands or decimals");
  CHECK(read("1,200;y\n950;n", {.decimal_mark = ','}, ';') == "+ 1.200; - 950");
  CHECK(read("1.200;0,5;y\n950;1;n", {.uses = {{"1", Use::ordered}}}, ';') == "+ 1200 0.5; - 950 1");
  CHECK(problem_of("12345678901234567,y\n12345678901234568,n").language[0].node_count() == 2);
}

}  // namespace pincer::test
