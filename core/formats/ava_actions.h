#pragma once

#include <QHash>
#include <QString>

namespace stakeout::formats {

class TextFile;

/// Short names by action number: in lower case, and without the parts in brackets.
using AvaActions = QHash<int, QString>;

/// Those of AVA 2.2.
AvaActions standardAvaActions();
/// A label map in either syntax: item { name id } or label { name label_id }.
AvaActions readAvaActions(TextFile& file);

} // namespace stakeout::formats
