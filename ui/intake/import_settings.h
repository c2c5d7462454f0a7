#pragma once

#include "workflows/import.h"

namespace stakeout::ui {

class FormDialog;

/// Copies one field's value into the options, unless the field was left as it was.
using ImportSetting = std::function<void(workflows::ImportOptions&)>;

/// Adds a field for each of import's options that `notices` name.
std::vector<ImportSetting> addImportSettings(FormDialog& dialog, const QString& notices);

} // namespace stakeout::ui
