#include "ui/window/preferences.h"

#include <QSettings>

namespace stakeout::ui {
namespace {

const QString recentSetting = QStringLiteral("recentArchives");
const QString themeSetting = QStringLiteral("theme");
// In the order of the enumeration.
const QStringList themeSpellings{"system", "light", "dark"};

} // namespace

QStringList recentArchives() {
    return QSettings().value(recentSetting).toStringList();
}

void addRecentArchive(const QString& path) {
    constexpr int kept = 8;
    QStringList paths = recentArchives();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentSetting, paths.mid(0, kept));
}

widgets::Theme preferredTheme() {
    return widgets::Theme(std::max<qsizetype>(0, themeSpellings.indexOf(QSettings().value(themeSetting).toString())));
}

void setPreferredTheme(widgets::Theme theme) {
    QSettings().setValue(themeSetting, themeSpellings[int(theme)]);
    widgets::applyTheme(theme);
}

} // namespace stakeout::ui
