#include "formats/classify/instances.h"

#include "base/text.h"
#include "support/refusal.h"
#include "tables.h"

namespace pincer::test {

TEST_CASE("an instance's new values join the problem without moving its examples") {
  Problem problem = problem_of("sky,heat,ok\nsun,1.5,yes\nrain,3,no");
  CHECK(instance_text(problem.language, admit_instance(problem, {"Fog", "2.0"}), " ") == "Fog 2.0");
  CHECK(examples_text(problem) == "+ sun 1.5; - rain 3");
  CHECK(admit_instance(problem, {"SUN", "?"}) == Instance{1, unknown});
  CHECK_REFUSED(admit_instance(problem, {"sun"}), "1 value for 2 attributes");
  CHECK_REFUSED(admit_instance(problem, {"sun", "hot"}), "Give a number");
  for (const char* text : {"HEAT,id,Sky\n3,a,sun\n1.5,b,rain", "sun,3\nrain,1.5"}) {
    CHECK(admit_instances(problem, source_of(text)).instances.all_values() == Instance{1, 3, 2, 1});
  }
  CHECK_REFUSED(admit_instances(problem, source_of("sky,hot\nsun,3")), "no column headed \"heat\"");
}

TEST_CASE("a new category gets a note, and a new measurement is only counted") {
  Problem problem = problem_of("sky,wind,ok\nSunny,1.5,y\nRainy,2.5,n");
  const InstanceTable table = admit_instances(problem, source_of("sky,wind\nSunny,2.1\nFoggy,1.5"), {});
  CHECK(table.new_values == 2);
  CHECK(joined(worded(table.notes), " ") ==
        "There are values that the problem does not have in 1 row: 3. They are \"Foggy\".");
}

TEST_CASE("a table to classify may have its column of answers left blank") {
  Problem problem = problem_of("sky,wind,play\nsun,gale,yes\nrain,weak,no");
  const InstanceTable table = admit_instances(problem, source_of("sky,wind,play\nsun,gale,\nrain,weak,"));
  CHECK(table.instances.all_values() == Instance{1, 1, 2, 2});
}

TEST_CASE("a value that is spelled like its format's mark for an unknown is a value in an instance too") {
  const Opened opened = source_of("metal,ok\nd,d\n,class\nNa,yes\nFe,no").open({});
  Problem problem = opened.problem.value();
  CHECK(admit_instances(problem, source_of("metal\nNa\n~"), opened.reading.conventions).instances.all_values() ==
        Instance{1, unknown});
}

TEST_CASE("instances that would go to the wrong attributes, or in the wrong scale, are matched or refused") {
  const auto admitted = [](std::string_view examples, std::string_view instances) {
    const Opened opened = source_of(examples).open({});
    Problem problem = opened.problem.value();
    const InstanceTable table = admit_instances(problem, source_of(instances), opened.reading.conventions);
    return instance_text(problem.language, table.instances[0].values, " ");
  };
  CHECK(admitted("# doors,# seats,buy\n2,4,yes\n4,2,no", "# seats,# doors\n4,2\n2,4") == "2 4");
  CHECK(admitted("sky,wind,ok\nsun,weak,y\nrain,gale,n", "#,sky,wind\n1,sun,weak\n2,rain,gale") == "sun weak");
  CHECK(admitted("1.5,5.5,yes\n5.5,1.5,no", "2.5,6.5,no") == "2.5 6.5");
  CHECK_REFUSED(admitted("1.5,5.5,yes\n5.5,1.5,no", "1,2.5,6.5\n2,5.5,1.5"), "in the attributes' order");
  CHECK(admitted("score,ok\n45.5%,n\n70%,y", "score\n80") == "80");
  CHECK_REFUSED(admitted("score,ok\n45.5%,n\n70%,y", "score\n0.8\n0.75"), "fractions of 1");
}

TEST_CASE("instances are read as the examples were") {
  const Opened opened = source_of("w;p;d;ok\n0,5;$2.50;13/1/2024;y\nNA;$4;1/3/2024;n", ';').open({.unknown = {"NA"}});
  const auto admitted = [&](std::string_view text) {
    Problem problem = *opened.problem;
    const InstanceTable table = admit_instances(problem, source_of(text, ';'), opened.reading.conventions);
    CHECK(examples_text(problem) == examples_text(*opened.problem));
    return instance_text(problem.language, table.instances[0].values, " ") + " | " + joined(worded(table.notes), " ");
  };
  CHECK(admitted("w;p;d\n0,500;$3;1/2/2024") == "0.5 3 2024-02-01 | ");
  CHECK(admitted("NA;4;2024-01-13") == "? 4 2024-01-13 | There are unknown values in 1 row: 1.");
  CHECK_REFUSED(admitted("w;p;d\n1;€3;?"), "given in \"€\"");
  CHECK_REFUSED(admitted("weight;price;day\n1;3;?"), "looks like a header");
  Problem problem = problem_of("a,n,ok\n''=x,1.5,y\nz,2,n");
  CHECK(admit_instance(problem, {"'=x", "1.500"}, {.decimal_mark = ','}) == Instance{1, 1});
  CHECK_REFUSED(admit_instance(problem, {"z", "1,250"}), "thousands or decimals");
}

}  // namespace pincer::test
