#include "widgets/style/theme.h"

#include "widgets/style/icons.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QStyle>
#include <QWidget>

namespace stakeout::widgets {
namespace {

constexpr ThemeColours lightColours{.window = {244, 245, 247},
                                    .surface = {255, 255, 255},
                                    .canvas = {250, 251, 252},
                                    .hover = {232, 235, 240},
                                    .selection = {219, 232, 252},
                                    .border = {220, 224, 230},
                                    .outline = {199, 205, 214},
                                    .text = {27, 33, 43},
                                    .muted = {92, 102, 117},
                                    .faint = {150, 158, 171},
                                    .accent = {31, 105, 217},
                                    .fill = {31, 105, 217},
                                    .good = {14, 124, 86},
                                    .warning = {158, 94, 0},
                                    .danger = {197, 44, 52}};

constexpr ThemeColours darkColours{.window = {29, 33, 40},
                                   .surface = {38, 43, 52},
                                   .canvas = {22, 25, 31},
                                   .hover = {50, 57, 69},
                                   .selection = {39, 64, 101},
                                   .border = {51, 58, 69},
                                   .outline = {70, 79, 93},
                                   .text = {229, 233, 240},
                                   .muted = {157, 167, 182},
                                   .faint = {105, 115, 130},
                                   .accent = {104, 167, 255},
                                   .fill = {45, 112, 216},
                                   .good = {74, 205, 154},
                                   .warning = {240, 180, 76},
                                   .danger = {255, 122, 122}};

bool darkIsInUse = false;

QPalette paletteOf(const ThemeColours& colours) {
    QPalette palette(colours.surface, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::ToolTipBase, colours.surface);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::LinkVisited, colours.accent);
    palette.setColor(QPalette::Mid, colours.outline);
    palette.setColor(QPalette::Midlight, colours.border);
    return palette;
}

QString styleSheetOf(const ThemeColours& c) {
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> named{
        {"@window", c.window}, {"@surface", c.surface}, {"@hover", c.hover}, {"@selection", c.selection},
        {"@border", c.border}, {"@outline", c.outline}, {"@text", c.text},   {"@muted", c.muted},
        {"@faint", c.faint},   {"@accent", c.accent},   {"@fill", c.fill},   {"@warning", c.warning},
        {"@danger", c.danger}};
    for (const auto& [name, colour] : named) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

/// Returns whether the desktop's own palette is dark, which ours hides from then on.
bool setUpApplicationLook() {
    const bool isDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    QApplication::setStyle("Fusion");
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    QApplication::setFont(font);
    QApplication::setWindowIcon(applicationIcon());
    return isDark;
}

} // namespace

void applyTheme(Theme theme) {
    static const bool desktopIsDark = setUpApplicationLook();
    darkIsInUse = theme == Theme::Dark || (theme == Theme::System && desktopIsDark);
    QApplication::setPalette(paletteOf(themeColours()));
    qApp->setStyleSheet(styleSheetOf(themeColours()));
}

const ThemeColours& themeColours() {
    return darkIsInUse ? darkColours : lightColours;
}

bool isDarkTheme() {
    return darkIsInUse;
}

void setRole(QWidget* widget, const char* role) {
    widget->setProperty("role", role);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

} // namespace stakeout::widgets
