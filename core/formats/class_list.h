#pragma once

#include <QStringList>

namespace stakeout::formats {

class TextFile;

/// Class names in the order of their numbers: one on each line, with or without its number, or the `names` of a YAML
/// file, as Ultralytics has them. A number with no name is empty.
QStringList readClassList(TextFile& file);

} // namespace stakeout::formats
