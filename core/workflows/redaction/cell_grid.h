#pragma once

#include <QBitArray>
#include <QRectF>

#include <vector>

namespace stakeout::workflows {

/// Cells that touch each other, in the picture's pixels.
struct CellBlob {
    QRectF bounds;
    /// Each row's runs of cells.
    std::vector<QRectF> runs;
    /// The share of its bounds that it fills.
    double fill = 0;
};

/// A coarse mask over a picture.
class CellGrid {
public:
    CellGrid() = default;
    /// With none set.
    CellGrid(QSize cells, QSizeF picture);

    QSizeF cellSize() const { return m_cellSize; }
    void set(int column, int row) { m_bits.setBit(row * m_cells.width() + column); }
    /// Every cell that the area touches.
    void clear(const QRectF& area);
    CellGrid& operator|=(const CellGrid& other);
    CellGrid& operator&=(const CellGrid& other);
    /// Its 8-connected components.
    std::vector<CellBlob> blobs() const;

private:
    QSize m_cells{0, 0};
    QSizeF m_cellSize{1, 1};
    QBitArray m_bits;
};

} // namespace stakeout::workflows
