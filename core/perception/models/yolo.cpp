#include "perception/models/yolo.h"

#include "perception/models/shapes.h"
#include "scene/error.h"

#include <cmath>

namespace stakeout::perception {
namespace {

constexpr int finestStride = 8;
constexpr int yoloBoxValues = 4;

/// The cells of the grids over an input, whose strides double from the finest.
std::int64_t gridCells(QSize input, int coarsestStride) {
    std::int64_t cells = 0;
    for (int stride = finestStride; stride <= coarsestStride; stride *= 2) {
        cells += std::int64_t(input.width() / stride) * (input.height() / stride);
    }
    return cells;
}

/// A network that predicts boxes at each cell of a few grids.
class GridFamily : public ModelFamily {
public:
    GridFamily(const ModelLayout& layout, int coarsestStride, std::int64_t classes)
        : m_path(layout.path), m_native(layout.input), m_coarsestStride(coarsestStride),
          m_classes(classesOfModel(
              layout.path, quotedClassNames(QString::fromStdString(layout.network.metadata("names"))), classes)) {}

    /// Ultralytics' input, which YOLOX overrides.
    Traits traits() const override { return {.normalisation = {.deviation = {255, 255, 255}}}; }

    /// Leaving out the padding that a wide picture would need saves up to 40% of the work.
    std::vector<QSize> inputsFor(QSize picture, double enlargement) const override {
        return {roundedUpSize(picture.scaled(m_native * enlargement, Qt::KeepAspectRatio), m_coarsestStride), m_native};
    }

protected:
    const QString& path() const { return m_path; }
    int coarsestStride() const { return m_coarsestStride; }
    std::int64_t cells(QSize input) const { return gridCells(input, m_coarsestStride); }
    const ModelClasses& classes() const { return m_classes; }
    /// In a row of a box, how sure the network is of any thing there, and the classes' scores.
    int rowLength() const { return yoloBoxValues + 1 + m_classes.count(); }

    template <typename BoxOfRow>
    void decodeRow(const float* row, const BoxOfRow& boxOfRow, std::vector<Detection>& found) const {
        if (const float objectness = row[yoloBoxValues]; objectness >= leastDetectionScore) {
            ScoredClass scored = m_classes.likeliest({row + yoloBoxValues + 1, row + rowLength()});
            scored.score *= objectness;
            addDetection(found, boxOfRow(), scored);
        }
    }

    void requireProbabilities(std::span<const float> scores) const {
        if (!std::ranges::all_of(scores, [](float score) { return score >= 0 && score <= 1; })) {
            refuseModel(m_path, Text::tr("its scores are not probabilities"));
        }
    }

private:
    QString m_path;
    QSize m_native;
    int m_coarsestStride;
    ModelClasses m_classes;
};

/// A row for each cell, with the box as an offset from the cell and a logarithm, in strides.
class Yolox final : public GridFamily {
public:
    using GridFamily::GridFamily;

    Traits traits() const override { return {.takesRgb = false}; }
    std::vector<TensorShape> outputShapes(QSize input) const override { return {{1, cells(input), rowLength()}}; }

    /// Other families give this shape with boxes in pixels, and nothing tells how they are to be fed.
    void checkBlank(const std::vector<NetworkOutput>& outputs) const override {
        const std::span<const float> lastRow = std::span(outputs[0].values).last(rowLength());
        if (std::abs(lastRow[0]) > 16) {
            refuseModel(path(), Text::tr("it has YOLOX's shape, but gives boxes in pixels, not offsets on its grids"));
        }
        requireProbabilities(lastRow.subspan(yoloBoxValues));
    }

    std::vector<Detection> decode(const std::vector<NetworkOutput>& outputs, QSize input) const override {
        std::vector<Detection> found;
        const float* row = outputs[0].values.data();
        for (int stride = finestStride; stride <= coarsestStride(); stride *= 2) {
            for (int y = 0; y < input.height() / stride; ++y) {
                for (int x = 0; x < input.width() / stride; ++x, row += rowLength()) {
                    const auto box = [&, step = float(stride)] {
                        return boxAroundCentre((row[0] + float(x)) * step, (row[1] + float(y)) * step,
                                               std::exp(row[2]) * step, std::exp(row[3]) * step);
                    };
                    decodeRow(row, box, found);
                }
            }
        }
        return found;
    }
};

/// A row for each of three anchors in each cell, with the box in pixels.
class Yolov5 final : public GridFamily {
public:
    static constexpr int anchors = 3;

    using GridFamily::GridFamily;

    std::vector<TensorShape> outputShapes(QSize input) const override {
        return {{1, anchors * cells(input), rowLength()}};
    }

    void checkBlank(const std::vector<NetworkOutput>& outputs) const override {
        requireProbabilities(std::span(outputs[0].values).last(rowLength() - yoloBoxValues));
    }

    std::vector<Detection> decode(const std::vector<NetworkOutput>& outputs, QSize /*input*/) const override {
        std::vector<Detection> found;
        for (std::span<const float> rows = outputs[0].values; !rows.empty(); rows = rows.subspan(rowLength())) {
            decodeRow(rows.data(), [&] { return boxAroundCentre(rows[0], rows[1], rows[2], rows[3]); }, found);
        }
        return found;
    }
};

/// YOLOv8 and 11: a column for each cell, of the box in pixels and the classes' scores.
class Yolov8 final : public GridFamily {
public:
    using GridFamily::GridFamily;

    std::vector<TensorShape> outputShapes(QSize input) const override {
        return {{1, yoloBoxValues + classes().count(), cells(input)}};
    }

    void checkBlank(const std::vector<NetworkOutput>& outputs) const override {
        requireProbabilities(std::span(outputs[0].values).subspan(yoloBoxValues * outputs[0].shape[2]));
    }

    std::vector<Detection> decode(const std::vector<NetworkOutput>& outputs, QSize input) const override {
        std::vector<Detection> found;
        std::vector<float> scores(classes().count());
        const std::int64_t columns = cells(input);
        for (std::int64_t column = 0; column < columns; ++column) {
            const auto at = [&](int row) { return outputs[0].values[row * columns + column]; };
            for (int i = 0; float& score : scores) {
                score = at(yoloBoxValues + i++);
            }
            if (std::ranges::max(scores) >= leastDetectionScore) {
                addDetection(found, boxAroundCentre(at(0), at(1), at(2), at(3)), classes().likeliest(scores));
            }
        }
        return found;
    }
};

} // namespace

std::unique_ptr<ModelFamily> yoloFamilyOf(const ModelLayout& layout) {
    if (layout.outputs.size() != 1 || !shapesFit(layout.outputs[0], {1, -1, -1})) {
        return nullptr;
    }
    if (const auto task = QString::fromStdString(layout.network.metadata("task"));
        !task.isEmpty() && task != u"detect") {
        refuseModel(layout.path, Text::tr("its task is “%1”, not “detect”").arg(task.left(100)));
    }
    const std::int64_t rows = layout.outputs[0][1];
    const std::int64_t columns = layout.outputs[0][2];
    // The largest models add a fourth grid.
    for (const int stride : {32, 64}) {
        const std::int64_t cells = gridCells(layout.input, stride);
        if (layout.input != roundedUpSize(layout.input, stride)) {
            break;
        }
        if (rows == cells && columns > yoloBoxValues + 1) {
            return std::make_unique<Yolox>(layout, stride, columns - yoloBoxValues - 1);
        }
        if (rows == Yolov5::anchors * cells && columns > yoloBoxValues + 1) {
            return std::make_unique<Yolov5>(layout, stride, columns - yoloBoxValues - 1);
        }
        if (columns == cells && rows > yoloBoxValues) {
            return std::make_unique<Yolov8>(layout, stride, rows - yoloBoxValues);
        }
    }
    return nullptr;
}

} // namespace stakeout::perception
