#include "workflows/redaction/cell_grid.h"

#include <QTransform>

namespace stakeout::workflows {

CellGrid::CellGrid(QSize cells, QSizeF picture)
    : m_cells(cells), m_cellSize(picture.width() / cells.width(), picture.height() / cells.height()),
      m_bits(qsizetype(cells.width()) * cells.height()) {}

void CellGrid::clear(const QRectF& area) {
    const QTransform toCells = QTransform::fromScale(1 / m_cellSize.width(), 1 / m_cellSize.height());
    const QRect cells = (toCells.mapRect(area) & QRectF({0, 0}, m_cells)).toAlignedRect();
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        const qsizetype first = qsizetype(row) * m_cells.width() + cells.left();
        m_bits.fill(false, first, first + cells.width());
    }
}

CellGrid& CellGrid::operator|=(const CellGrid& other) {
    m_bits |= other.m_bits;
    return *this;
}

CellGrid& CellGrid::operator&=(const CellGrid& other) {
    m_bits &= other.m_bits;
    return *this;
}

// Scan-line flood fill.
std::vector<CellBlob> CellGrid::blobs() const {
    const QTransform toPicture = QTransform::fromScale(m_cellSize.width(), m_cellSize.height());
    const QRect all({0, 0}, m_cells);
    QBitArray left = m_bits;
    const auto positionOf = [&](int column, int row) { return qsizetype(row) * m_cells.width() + column; };
    const auto isLeft = [&](int column, int row) { return all.contains(column, row) && left[positionOf(column, row)]; };
    const auto takeRun = [&](int column, int row) {
        QRect run(column, row, 1, 1);
        while (isLeft(run.left() - 1, row)) {
            run.setLeft(run.left() - 1);
        }
        while (isLeft(run.right() + 1, row)) {
            run.setRight(run.right() + 1);
        }
        left.fill(false, positionOf(run.left(), row), positionOf(run.right() + 1, row));
        return run;
    };
    std::vector<CellBlob> blobs;
    for (int position = 0; position < left.size(); ++position) {
        if (!left[position]) {
            continue;
        }
        CellBlob& blob = blobs.emplace_back();
        for (std::vector open{takeRun(position % m_cells.width(), position / m_cells.width())}; !open.empty();) {
            const QRect run = open.back();
            open.pop_back();
            const QRectF area = blob.runs.emplace_back(toPicture.mapRect(QRectF(run)));
            blob.bounds |= area;
            blob.fill += area.width() * area.height();
            for (int neighbour = 0; neighbour < 2 * (run.width() + 2); ++neighbour) {
                const QPoint cell(run.left() - 1 + neighbour / 2, run.top() + (neighbour % 2 == 0 ? -1 : 1));
                if (isLeft(cell.x(), cell.y())) {
                    open.push_back(takeRun(cell.x(), cell.y()));
                }
            }
        }
        blob.fill /= blob.bounds.width() * blob.bounds.height();
    }
    return blobs;
}

} // namespace stakeout::workflows
