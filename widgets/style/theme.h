#pragma once

#include <QColor>

class QWidget;

namespace stakeout::widgets {

enum class Theme : std::uint8_t { System, Light, Dark };

struct ThemeColours {
    QColor window;
    /// Cards, lists and fields.
    QColor surface;
    /// Behind the graph.
    QColor canvas;
    QColor hover;
    /// Behind what is selected. `text` stays readable on it.
    QColor selection;
    /// Between panes.
    QColor border;
    /// Around controls.
    QColor outline;
    QColor text;
    QColor muted;
    /// Disabled text.
    QColor faint;
    QColor accent;
    /// Behind white text.
    QColor fill;
    QColor good;
    QColor warning;
    QColor danger;
};

/// Sets the application's style, font, palette and icon. It can be called again at any time.
void applyTheme(Theme theme);
/// Those of the theme in use. Ask while painting, since the theme can change.
const ThemeColours& themeColours();
bool isDarkTheme();

/// Labels: "title", "heading", "muted", "warning", "error", "caption". Frames: "card", "rule".
/// Push buttons: "primary". Tool buttons: "chip". Drop-down lists: "limiting".
void setRole(QWidget* widget, const char* role);

} // namespace stakeout::widgets
