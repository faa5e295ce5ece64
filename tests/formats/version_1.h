#pragma once

#include <string_view>

namespace pincer::test {

// One problem as version 1 stores it. These must always open.
inline constexpr std::string_view version_1_file = R"({"pincer": 1, "title": "Véhicules 车",
 "about": "Size & \"wheels\"",
 "attributes": [
  {"name": "colour", "switchedOff": true, "values": ["red", "blue"]},
  {"name": "size", "values": [{"name": "small", "values": ["tiny", "med"]}, "big"]},
  {"name": "wheels", "ordered": true, "values": [2, 3, 4.5]}],
 "examples": [
  {"name": "D1", "values": ["red", "med", 2], "positive": true},
  {"values": [null, "big", 4.5], "positive": false, "setAside": true}]}
)";
inline constexpr std::string_view version_1_link =
    "p1-AACR5XxYdSdAqLJLXj6L2m_ySMk14SbXhIrHIRcvCRfMTlupH4KJB_CuhP5IyT5QZMAtfymhuPkwg_iFBvrHIRcv59L_T_"
    "1O11fiJuXcH0fvxESETEUEFEmEnEYERkUEiChMUCxIhwRHRGB4RLxEQa66d8503";

}  // namespace pincer::test
