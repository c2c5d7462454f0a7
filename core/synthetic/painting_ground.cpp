#include "synthetic/painting.h"

#include <QPainter>

#include <array>

namespace stakeout::synthetic {
namespace {

constexpr double groundReach = 45;

class GroundPainter {
public:
    GroundPainter(QImage& image, const GroundCamera& camera) : m_painter(&image), m_camera(camera) {
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(Qt::NoPen);
    }

    void road();
    void plaza();
    void verge();

private:
    void patch(const QRectF& ground, const QColor& colour, double lift = 0) {
        m_painter.setBrush(colour);
        m_painter.drawPolygon(projected(m_camera, ground, lift));
    }
    void strip(double nearEdge, double farEdge, const QColor& colour) {
        patch({-groundReach, nearEdge, 2 * groundReach, farEdge - nearEdge}, colour);
    }
    void blot(QPointF ground, double lift, double radius, double flatness, const QColor& colour) {
        const double pixels = radius * m_camera.pixelsPerMetre(ground);
        m_painter.setBrush(colour);
        m_painter.drawEllipse(m_camera.project(ground, lift), pixels, pixels * flatness);
    }
    void bush(QPointF ground, double lift, double radius);

    QPainter m_painter;
    const GroundCamera& m_camera;
    Rng m_rng{1};
};

void GroundPainter::road() {
    using namespace carPark;
    const QColor paint(226, 226, 218);
    strip(kerb, baysEnd, QColor(112, 114, 118));
    for (int stain = 0; stain < 160; ++stain) {
        const QPointF at{m_rng.between(-25, 25), m_rng.between(kerb + 1, baysEnd - 1)};
        blot(at, 0, m_rng.between(0.3, 2), 0.35, QColor(30, 30, 34, 4));
    }
    for (int line = -12; line <= 12; ++line) {
        patch({line * bayWidth - 0.06, baysBegin, 0.12, baysEnd - baysBegin}, paint);
        patch({line * 4.0, 1.55, 2, 0.12}, paint);
    }
    strip(kerb + 0.3, kerb + 0.4, QColor(214, 190, 98));
}

void GroundPainter::plaza() {
    constexpr double slab = 1.2;
    strip(-20, carPark::kerb, QColor(160, 155, 146));
    for (int row = 1; row <= 11; ++row) {
        for (int column = -18; column < 18; ++column) {
            const QRectF ground((column + 0.5 * (row % 2)) * slab, carPark::kerb - row * slab, slab - 0.04,
                                slab - 0.04);
            patch(ground, QColor(178, 173, 163).lighter(int(m_rng.between(97, 104))));
        }
    }
    strip(carPark::kerb - 0.25, carPark::kerb, QColor(202, 200, 194));
}

void GroundPainter::bush(QPointF ground, double lift, double radius) {
    blot(ground + QPointF(0.4, -0.2), 0, radius * 1.1, 0.55, QColor(10, 24, 10, 60));
    if (lift > radius) {
        m_painter.setBrush(QColor(84, 64, 46));
        const double half = 0.14 * m_camera.pixelsPerMetre(ground);
        m_painter.drawRect(
            QRectF(m_camera.project(ground, lift) - QPointF(half, 0), m_camera.project(ground) + QPointF(half, 0)));
    }
    constexpr int clumps = 70;
    for (int clump = 0; clump < clumps; ++clump) {
        const double rise = double(clump) / clumps;
        const QPointF spot = towards(m_rng.angle(), 0.8 * radius * std::sqrt(m_rng.between(0, 1 - rise * rise)));
        blot(ground + spot, lift + radius * (rise - 0.4), radius * 0.28, 0.9,
             QColor(44, 82, 44).lighter(int(85 + 70 * rise + m_rng.between(0, 22))));
    }
}

void GroundPainter::verge() {
    strip(carPark::baysEnd, groundReach, QColor(102, 134, 80));
    strip(carPark::baysEnd, carPark::baysEnd + 0.25, QColor(202, 200, 194));
    for (int tuft = 0; tuft < 500; ++tuft) {
        const QPointF at{m_rng.between(-30, 30), m_rng.between(carPark::baysEnd + 1, 26)};
        blot(at, 0, m_rng.between(0.2, 0.8), 0.4, tuft % 2 == 0 ? QColor(60, 96, 50, 22) : QColor(150, 170, 96, 22));
    }
    for (int tree = -3; tree <= 3; ++tree) {
        bush({tree * 7.5 + m_rng.between(-1, 1), m_rng.between(15.5, 17)}, 2.8, m_rng.between(1.6, 2.1));
    }
    for (int shrub = -18; shrub <= 18; ++shrub) {
        bush({shrub * 1.3, carPark::baysEnd + 1.3}, 0.4, 0.75);
    }
}

/// "GENERATED" in a recorder's blocky letters, as rows of five dots, since fonts need a display.
void addCaption(QImage& image) {
    using Letter = std::array<std::uint8_t, 7>;
    constexpr Letter g{14, 17, 16, 23, 17, 17, 15};
    constexpr Letter e{31, 16, 16, 30, 16, 16, 31};
    constexpr Letter n{17, 25, 25, 21, 19, 19, 17};
    constexpr Letter r{30, 17, 17, 30, 20, 18, 17};
    constexpr Letter a{14, 17, 17, 31, 17, 17, 17};
    constexpr Letter t{31, 4, 4, 4, 4, 4, 4};
    constexpr Letter d{30, 17, 17, 17, 17, 17, 30};
    QPainter painter(&image);
    painter.scale(3, 3);
    painter.fillRect(4, 4, 59, 13, QColor(0, 0, 0, 170));
    int left = 7;
    for (const Letter& letter : {g, e, n, e, r, a, t, e, d}) {
        for (int dot = 0; dot < 35; ++dot) {
            if ((letter[dot / 5] & (16 >> dot % 5)) != 0) {
                painter.fillRect(left + dot % 5, 7 + dot / 5, 1, 1, Qt::white);
            }
        }
        left += 6;
    }
}

} // namespace

QPolygonF projected(const GroundCamera& camera, const QPolygonF& outline, double lift) {
    QPolygonF shown;
    for (const QPointF point : outline) {
        shown << camera.project(point, lift);
    }
    return shown;
}

QImage paintedCarPark(const GroundCamera& camera) {
    QImage image(camera.width(), camera.height(), QImage::Format_RGB32);
    image.fill(Qt::gray);
    {
        GroundPainter painter(image, camera);
        painter.road();
        painter.plaza();
        painter.verge();
    }
    addCaption(image);
    return image;
}

} // namespace stakeout::synthetic
