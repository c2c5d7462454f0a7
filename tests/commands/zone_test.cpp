#include "tests/commands/terminal.h"

using namespace stakeout;

class ZoneCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Terminal> m_site;

    /// The tracks of the likely returns.
    QStringList who(const QByteArray& test, const QByteArray& zone) const {
        m_site->write("q.json", R"({"version": 1, "nodes": [{"name": "p", "class": "person", "zones": [{"test": ")" +
                                    test + R"(", "zone": ")" + zone + R"("}]}]})");
        QStringList tracks;
        for (const QJsonValue found : m_site->returns("a.stakeout", "q.json")) {
            if (found["score"].toDouble() > 0.5) {
                tracks << found["nodes"]["p"]["track"].toString();
            }
        }
        tracks.sort();
        return tracks;
    }

    std::vector<Zone> zones() const { return archive::Archive(m_site->path("a.stakeout")).zones(); }

private slots:
    /// On the camera "gate", one person walks east along the top of the picture, and one west along the bottom.
    void init() {
        m_site = std::make_unique<Terminal>();
        Tracklet east{.name = "east", .classes = {{"person"}}};
        Tracklet west{.name = "west", .classes = {{"person"}}};
        for (Frame frame; frame.value < 100; ++frame) {
            east.boxes.push_back({.frame = frame, .box = {100.0 + 8 * frame.value, 100, 30, 80}});
            west.boxes.push_back({.frame = frame, .box = {900.0 - 8 * frame.value, 700, 30, 80}});
        }
        archive::Archive archive(m_site->path("a.stakeout"), archive::Archive::Mode::CreateIfAbsent);
        for (const char* camera : {"gate", "yard"}) {
            archive.addVideo(
                {{.name = camera, .camera = camera, .fps = 10, .width = 1000, .height = 1000, .frames = 100},
                 {east, west}});
        }
    }

    void aLineTellsTheDirectionsApart() {
        m_site->run("stakeout zone a.stakeout gate middle --points '0.5,1 0.5,0'");
        QCOMPARE(zones().at(0).points, (std::vector<QPointF>{{0.5, 1}, {0.5, 0}}));
        QCOMPARE(who("crosses", "middle"), (QStringList{"east", "west"}));
        QCOMPARE(who("crosses-forward", "middle"), QStringList{"east"});
        QCOMPARE(who("crosses-backward", "middle"), QStringList{"west"});
    }

    void anAreaIsDrawnRedrawnAndRemovedInAnyLetterCase() {
        m_site->run("stakeout zone a.stakeout gate Bay --points '0.3,0 0.7,0 0.7,0.4 0.3,0.4'");
        QCOMPARE(who("enters", "bay"), QStringList{"east"});
        m_site->run("stakeout zone a.stakeout GATE bay --points '0.3,0.6 0.7,0.6 0.7,1 0.3,1'");
        QCOMPARE(zones().size(), 1U);
        QCOMPARE(who("enters", "Bay"), QStringList{"west"});
        m_site->run("stakeout zone a.stakeout gate BAY --remove");
        QCOMPARE(who("enters", "Bay"), QStringList());
        QCOMPARE(m_site->json("stakeout search a.stakeout q.json --json")["missing"], QJsonValue(QJsonArray{"Bay"}));
    }

    void anAreaIsIgnoredUntilItIsRemoved() {
        m_site->run("stakeout zone a.stakeout gate middle --points '0.5,1 0.5,0'");
        m_site->run("stakeout zone a.stakeout gate road --ignore --points '0,0 1,0 1,0.4 0,0.4'");
        QCOMPARE(who("crosses", "middle"), QStringList{"west"});
        QCOMPARE(m_site->json("stakeout info a.stakeout --json")["ignored_areas"][0]["name"], "road");
        VERIFY_SAYS(m_site->run("stakeout info a.stakeout"), "Ignored areas");
        QCOMPARE(who("in", "road"), QStringList());
        QCOMPARE(m_site->json("stakeout search a.stakeout q.json --json")["missing"], QJsonValue(QJsonArray{"road"}));
        m_site->run("stakeout zone a.stakeout gate road --remove");
        QCOMPARE(who("crosses", "middle"), (QStringList{"east", "west"}));
    }

    void aZoneOnlyOnCamerasOutsideTheScopeIsMissing() {
        m_site->run("stakeout zone a.stakeout gate bay --points '0,0 1,0 1,1'");
        m_site->write("q.json", R"({"version": 1, "scope": {"cameras": ["yard"]},
            "nodes": [{"name": "p", "class": "person", "zones": [{"test": "in", "zone": "bay"}]}]})");
        QCOMPARE(m_site->json("stakeout search a.stakeout q.json --json")["missing"], QJsonValue(QJsonArray{"bay"}));
    }

    void badInputStoresNothing() {
        const auto refusal = [&](const QString& words, int status) {
            return m_site->refusal("stakeout zone a.stakeout " + words, status);
        };
        VERIFY_SAYS(refusal("gate z", 2), "either");
        VERIFY_SAYS(refusal("gate z --remove --points '0,0 1,1'", 2), "either");
        VERIFY_SAYS(refusal("gate z --points '0,0 640,480'", 2), "from 0 to 1");
        VERIFY_SAYS(refusal("gate z --points '0,0 nan,1'", 2), "from 0 to 1");
        VERIFY_SAYS(refusal("gate z --points '0.5,0.5 0.5,0.5'", 2), "all the same");
        VERIFY_SAYS(refusal("gate z --points 0,0", 1), "two points");
        VERIFY_SAYS(refusal("gate z --ignore --points '0,0 1,1'", 1), "three points");
        VERIFY_SAYS(refusal("dock z --points '0,0 1,1'", 1), "no camera named \"dock\"");
        VERIFY_SAYS(refusal("gate z --remove", 1), "no zone \"z\"");
        QVERIFY(zones().empty());
    }
};

STAKEOUT_TEST(ZoneCommandTest)
#include "zone_test.moc"
