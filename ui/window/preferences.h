#pragma once

#include "widgets/style/theme.h"

#include <QStringList>

namespace stakeout::ui {

/// The latest first.
QStringList recentArchives();
void addRecentArchive(const QString& path);

widgets::Theme preferredTheme();
void setPreferredTheme(widgets::Theme theme);

} // namespace stakeout::ui
