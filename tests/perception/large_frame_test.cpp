#include "perception/neural/mosaic.h"
#include "perception/working_view.h"

#include "tests/perception/found_tracks.h"
#include "tests/perception/toy_network.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/toy_footage.h"

using namespace stakeout;
using namespace stakeout::perception;

class LargeFrameTest : public QObject {
    Q_OBJECT
private slots:
    void aFarWalkerIsFound() {
        constexpr double shrunk = 0.3;
        const std::vector<Tracklet> tracks = motionTracks(filmWalker(shrunk));
        QCOMPARE(trackOn(tracks, 20, scaledBox(walkerAt(20 / 6.0), shrunk)).boxes.size(), 36U);
    }

    void largeThingsAreGivenNoMoreDetail() {
        const media::Reel reel({media::Footage(filmWalker(4))});
        WorkingView working(reel, false, {});
        const QSize usual = working.size();
        const std::vector<Planes> samples = working.fitToThings(2, {});
        QCOMPARE(working.size(), usual);
        QCOMPARE(samples.at(0).at(0).cols, usual.width());
    }

    void aFarCarIsNamed() {
        if (!canRunNetworks()) {
            QSKIP("This build has no OpenVINO.");
        }
        const auto car = [](double t) { return Box{1200 + 40 * t, 700, 24, 24}; };
        const auto film = [&](QPainter& painter, double t) {
            painter.fillRect(QRectF(car(t).x, car(t).y, car(t).w, car(t).h), Qt::green);
        };
        const media::Reel reel({media::Footage(writeToyVideo(m_folder.path("car.mp4"), 5, film, fullHd))});
        const Detector detector{loadDetectionModel(m_folder.write("toy.onnx", ToyNetwork::onnx(2)))};
        const std::vector<Tracklet> tracks = trackFootage(reel, detector, 2).tracklets;
        QVERIFY(std::ranges::any_of(tracks, [&](const Tracklet& track) {
            const Box box = track.boxAt(Frame(18)).value_or(Box());
            return track.likeliestClass() == "car" && centreDistance(box, car(3)) < car(3).w / 2;
        }));
    }

    void aMosaicHoldsEveryRegionWithoutOverlap() {
        const cv::Size view(fullHd.width(), fullHd.height());
        const cv::Rect input(0, 0, 416, 256);
        std::mt19937 random(1);
        for (int count = 1; count <= 12; ++count) {
            std::vector<cv::Rect> regions(count);
            std::ranges::generate(regions, [&] {
                return cv::Rect{int(random() % 1800), int(random() % 1000), 8 + int(random() % 60), 40};
            });
            const std::vector<Patch> patches = packedWhole(regions, view, input.size(), 0.3, 1);
            for (const cv::Rect& region : regions) {
                QVERIFY(std::ranges::any_of(patches, [&](const Patch& p) { return (p.source & region) == region; }));
            }
            for (const Patch& patch : patches) {
                QVERIFY((patch.target & input) == patch.target);
                QCOMPARE(
                    std::ranges::count_if(patches, [&](const Patch& p) { return !(p.target & patch.target).empty(); }),
                    1);
            }
        }
        QVERIFY(packedWhole({{{}, view}}, view, input.size(), 0.3, 1).empty());
    }

private:
    static constexpr QSize fullHd{1920, 1080};

    static Box walkerAt(double t) { return toyPersonAt(200 + 30 * t, 240); }

    /// With no shadow.
    QString filmWalker(double scale) {
        const auto film = [&](QPainter& painter, double t) {
            painter.scale(scale, scale);
            const Box box = walkerAt(t);
            painter.setClipRect(QRectF(box.x, box.y, box.w, box.h));
            paintToyPerson(painter, box, QColor(170, 70, 70));
        };
        return writeToyVideo(m_folder.path("walker.mp4"), 6, film, fullHd);
    }

    ScratchFolder m_folder;
};

STAKEOUT_TEST(LargeFrameTest)
#include "large_frame_test.moc"
