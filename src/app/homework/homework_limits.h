#pragma once

#include "formats/limits.h"

namespace pincer::limits {

inline constexpr Limit students{
    5'000, tr_later("{subject} has more than {count} students, which is Pincer's limit. Split the class.")};
inline constexpr Limit class_pages{
    25'000, tr_later("{subject} would get more than {count} pages in all, which is Pincer's limit. Split the class.")};
inline constexpr Limit class_bytes{
    50'000'000,
    tr_later("{subject} would get more than {count} bytes in all, which is Pincer's limit. Split the class.")};
inline constexpr Limit hand_ins{
    10'000, tr_later("{subject} has more than {count} hand-ins, which is Pincer's limit. Mark them in parts.")};
inline constexpr Limit hand_in_bytes{
    50'000'000,
    tr_later("{subject} has more than {count} bytes, which is Pincer's limit for hand-ins. Leave out other files.")};

}  // namespace pincer::limits
