#include "tests/support/filmed_archive.h"
#include "tests/support/test.h"
#include "ui/review/review_grid.h"
#include "ui/review/thumbnails.h"
#include "widgets/video/clip_tile.h"

#include <QSignalSpy>
#include <QToolButton>

#include <set>

using namespace stakeout;
using namespace stakeout::ui;

class ReviewGridTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;
    const media::NodeColours m_colours{{NodeId(1), Qt::red}};
    std::optional<FilmedArchive> m_archive;

    static std::optional<int> firstColumnOf(const QImage& image, const std::function<bool(QColor)>& matches) {
        for (int x = 0; x < image.width(); ++x) {
            for (int y = 0; y < image.height() - 4; ++y) {
                if (matches(image.pixelColor(x, y))) {
                    return x;
                }
            }
        }
        return std::nullopt;
    }
    static bool isRed(QColor colour) { return colour.red() > colour.green() + 80; }
    static bool isWhite(QColor colour) { return colour.lightness() > 240; }

private slots:
    void initTestCase() { m_archive.emplace(); }

    void thumbnailsArriveLaterAndAreKept() {
        Thumbnails thumbnails;
        thumbnails.setArchive(m_archive->path());
        const auto imageOf = [&](const QString& video) {
            return thumbnails.image(FilmedArchive::brief(video), m_colours, {96, 54}, 2);
        };
        for (const QString video : {"gate-0", "=yard <b>", "removed"}) {
            QVERIFY(imageOf(video).isNull());
            QVERIFY(QSignalSpy(&thumbnails, &Thumbnails::ready).wait(patience));
            const QImage image = imageOf(video);
            QCOMPARE(image.size(), QSize(192, 108));
            QCOMPARE(firstColumnOf(image, isRed).has_value(), video != "removed");
            QCOMPARE(firstColumnOf(image, isWhite).has_value(), video == "gate-0");
        }
    }

    void tilesLoopAndAreMarkedByKeyOrClick() {
        ReviewGrid grid;
        grid.resize(900, 600);
        grid.setArchive(m_archive->path());
        std::vector<GridItem> items(25, {FilmedArchive::brief("=yard <b>"), "caption"});
        items[0].shown = FilmedArchive::brief();
        grid.setItems(items, m_colours);
        grid.show();
        connect(&grid, &ReviewGrid::marked, [&](int position, std::optional<bool> relevant) {
            items[position].relevant = relevant;
            grid.setItems(items, m_colours);
        });
        const QList<widgets::ClipTile*> tiles = grid.findChildren<widgets::ClipTile*>();
        QCOMPARE(tiles.size(), ReviewGrid::capacity);
        QVERIFY(grid.rect().contains(tiles.last()->geometry()));
        std::set<std::optional<int>> squarePlaces;
        QVERIFY(QTest::qWaitFor(
            [&] {
                squarePlaces.insert(firstColumnOf(tiles[0]->grab(tiles[0]->pictureRect()).toImage(), isWhite));
                return squarePlaces.size() > 4;
            },
            patience));

        QTest::keyClicks(&grid, "rx");
        QVERIFY(items[0].relevant == true && items[1].relevant == false && grid.current() == 2);
        QTest::keyClick(&grid, Qt::Key_Left);
        QTest::keyClick(&grid, Qt::Key_Delete);
        QVERIFY(!items[1].relevant);
        auto* relevant = tiles[7]->findChild<QToolButton*>();
        QTest::mouseClick(relevant, Qt::LeftButton);
        QVERIFY(items[7].relevant == true && relevant->isChecked());
        QTest::mouseClick(relevant, Qt::LeftButton);
        QVERIFY(!items[7].relevant);
        QSignalSpy activated(&grid, &ReviewGrid::activated);
        QTest::keyClick(&grid, Qt::Key_Return);
        QCOMPARE(activated.value(0).value(0), 7);
    }
};

STAKEOUT_TEST(ReviewGridTest)
#include "review_grid_test.moc"
