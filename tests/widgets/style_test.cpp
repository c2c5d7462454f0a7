#include "tests/support/test.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QDir>

#include <cmath>

using namespace stakeout;
using namespace stakeout::widgets;

class StyleTest : public QObject {
    Q_OBJECT

    static double luminance(const QColor& colour) {
        const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
    }

    static double contrast(const QColor& a, const QColor& b) {
        const auto [darker, lighter] = std::minmax({luminance(a), luminance(b)});
        return (lighter + 0.05) / (darker + 0.05);
    }

private slots:
    void textIsReadableInBothThemes() {
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            applyTheme(theme);
            const ThemeColours& c = themeColours();
            for (const QColor& ink : {c.text, c.muted, c.accent, c.good, c.warning, c.danger}) {
                for (const QColor& ground : {c.window, c.surface, c.canvas}) {
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
                }
            }
            QVERIFY(contrast(Qt::white, c.fill) >= 4.5);
        }
    }

    void iconsFollowTheTheme() {
        const QIcon icon = themedIcon("stop");
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            applyTheme(theme);
            const QImage image = icon.pixmap(QSize(16, 16), 2.0).toImage();
            QCOMPARE(image.width(), 32);
            QCOMPARE(image.pixelColor(16, 16), themeColours().text);
        }
    }

    void everyIconDrawsSomething() {
        const QFileInfoList files = QDir(":/icons").entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const QImage image = themedIcon(file.baseName()).pixmap(24).toImage();
            QImage blank = image;
            blank.fill(Qt::transparent);
            QVERIFY2(image != blank, qPrintable(file.fileName()));
        }
    }
};

STAKEOUT_TEST(StyleTest)
#include "style_test.moc"
