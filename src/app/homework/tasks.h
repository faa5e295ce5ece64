#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "base/message.h"
#include "formats/worksheet/worksheet.h"

namespace pincer {

/// The tasks that the maker offers. A worksheet's file may hold others.
inline constexpr std::array homework_tasks{Task::trace,      Task::boundaries, Task::classify, Task::question,
                                           Task::hypothesis, Task::conflict,   Task::read};

const std::string& task_name(Task task);
/// Its title, or else its task's name.
std::string page_name(const WorksheetPage& page);

/// What the student is to do, on screen or on paper. Empty for a task that the maker does not offer.
std::string task_instruction(const WorksheetPage& page);

/// A warning for the author if this page and an earlier one both ask for S or G of one problem, since a student could
/// give up on one and copy its answer to the other. To compare two methods on the same examples, that may be worth it.
std::optional<Message> shared_answer_warning(const Worksheet& worksheet, std::size_t page);

/// Changes the task, and gives the page instances to ask about if it needs them and has none.
void set_task(WorksheetPage& page, Task task);

}  // namespace pincer
