#include "app/homework/themes.h"

#include <set>

#include "base/text.h"
#include "formats/problem/names.h"

namespace pincer {
namespace {

constexpr std::array<WordTheme, 8> themes{{
    {tr_later("Which plants will thrive?"),
     // Translators: this and the lists like it are an attribute and its values. Keep their order and these commas.
     {tr_later("Plant,Herb,Basil,Mint,Flower,Rose,Tulip"),
      tr_later("Place,Indoors,Kitchen,Office,Outdoors,Balcony,Garden")},
     tr_later("Water,Drops,Cupful,Jugful,Flood"),
     {tr_later("Soil,Clay,Sand,Peat"), tr_later("Pot,Glazed,Plastic,Wooden")},
     {tr_later("Light,Sun,Shade"), tr_later("Start,Seed,Cutting")}},
    {tr_later("Which dishes will the critic like?"),
     {tr_later("Base,Grain,Rice,Barley,Pasta,Penne,Ravioli"),
      tr_later("Topping,Fish,Salmon,Tuna,Vegetable,Leek,Spinach")},
     tr_later("Spice,Bland,Mild,Hot,Fiery"),
     {tr_later("Sauce,Tomato,Cream,Pesto"), tr_later("Cooking,Baked,Fried,Steamed")},
     {tr_later("Portion,Half,Whole"), tr_later("Dish,Plate,Bowl")}},
    {tr_later("Which trips will they book?"),
     {tr_later("Place,Coast,Beach,Island,Inland,Forest,Lake"), tr_later("Travel,Rail,Tram,Train,Road,Coach,Car")},
     tr_later("Length,Day,Weekend,Week,Month"),
     {tr_later("Season,Spring,Summer,Autumn"), tr_later("Stay,Tent,Hostel,Hotel")},
     {tr_later("Company,Alone,Group"), tr_later("Pace,Calm,Busy")}},
    {tr_later("Which songs make the playlist?"),
     {tr_later("Lead,Strings,Guitar,Violin,Brass,Trumpet,Horn"), tr_later("Style,Dance,Disco,Salsa,Roots,Blues,Folk")},
     tr_later("Tempo,Slow,Steady,Brisk,Racing"),
     {tr_later("Voice,Solo,Duet,Choir"), tr_later("Mood,Happy,Sad,Dreamy")},
     {tr_later("Key,Major,Minor"), tr_later("Take,Live,Studio")}},
    {tr_later("Which flats will she rent?"),
     {tr_later("Area,Town,Centre,Harbour,Country,Village,Farm"), tr_later("Floor,Wood,Oak,Pine,Stone,Slate,Marble")},
     tr_later("Size,Tiny,Small,Large,Huge"),
     {tr_later("Heating,Gas,Electric,Stove"), tr_later("View,Park,Street,River")},
     {tr_later("Age,Old,New"), tr_later("Access,Lift,Stairs")}},
    {tr_later("Which birds come to the feeder?"),
     {tr_later("Colour,Warm,Red,Yellow,Cool,Blue,Green"), tr_later("Home,Trees,Wood,Orchard,Water,Marsh,Pond")},
     tr_later("Size,Tiny,Small,Large,Huge"),
     {tr_later("Beak,Hooked,Pointed,Flat"), tr_later("Breast,Plain,Spotted,Barred")},
     {tr_later("Tail,Forked,Round"), tr_later("Call,Loud,Soft")}},
    {tr_later("Which coats will sell?"),
     {tr_later("Cloth,Natural,Wool,Cotton,Synthetic,Nylon,Fleece"), tr_later("Colour,Dark,Black,Navy,Pale,Cream,Pink")},
     tr_later("Length,Waist,Hip,Knee,Ankle"),
     {tr_later("Pattern,Plain,Striped,Checked"), tr_later("Closure,Zip,Buttons,Belt")},
     {tr_later("Fit,Slim,Loose"), tr_later("Neck,Hood,Collar")}},
    {tr_later("Which films will he finish?"),
     {tr_later("Genre,Light,Comedy,Musical,Tense,Thriller,Horror"),
      tr_later("Setting,Earth,City,Desert,Space,Moon,Mars")},
     tr_later("Length,Brief,Short,Long,Epic"),
     {tr_later("Hero,Child,Robot,Spy"), tr_later("Era,Past,Present,Future")},
     {tr_later("Picture,Drawn,Filmed"), tr_later("Sound,Dubbed,Subtitled")}},
}};

std::vector<std::string> split(std::string_view list) {
  std::vector<std::string> words;
  while (!list.empty()) words.emplace_back(trimmed(take_until(list, ',')));
  return words;
}

}  // namespace

const std::array<WordTheme, 8>& word_themes() { return themes; }

std::vector<std::string> words_of(MessageId list) {
  std::vector<std::string> english = split(list.text);
  std::vector<std::string> local = split(tr(list));
  std::set<std::string> different;
  for (const std::string& word : local) different.insert(folded(word));
  different.erase("");
  return local.size() == english.size() && different.size() == english.size() ? local : english;
}

}  // namespace pincer
