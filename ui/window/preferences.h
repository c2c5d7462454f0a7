#pragma once

#include "widgets/style/theme.h"

#include <QStringList>

namespace stakeout {

/// The latest first.
QStringList recentArchives();
void addRecentArchive(const QString& path);

Theme preferredTheme();
void setPreferredTheme(Theme theme);

} // namespace stakeout
