#include "formats/row_store.h"

#include "scene/error.h"

#include <QDir>
#include <QTemporaryFile>

#include <unistd.h>

namespace stakeout::formats {

RowStore::RowStore(QString spillFolder, std::size_t rowsInMemory)
    : m_spillFolder(std::move(spillFolder)), m_rowsInMemory(rowsInMemory) {}

RowStore::~RowStore() = default;

void RowStore::add(std::size_t bucket, const BoxRow& row) {
    if (bucket >= m_buckets.size()) {
        m_buckets.resize(bucket + 1);
    }
    m_buckets[bucket].recent.push_back(row);
    if (++m_recentRows >= m_rowsInMemory) {
        spill();
    }
}

void RowStore::spill() {
    if (!m_file) {
        m_file = std::make_unique<QTemporaryFile>(QDir(m_spillFolder).absoluteFilePath(".stakeout-import-XXXXXX"));
        if (!m_file->open()) {
            failToSpill();
        }
    }
    for (Bucket& bucket : m_buckets) {
        if (bucket.recent.empty()) {
            continue;
        }
        const std::vector<BoxRow> rows = std::exchange(bucket.recent, {});
        bucket.spilled.push_back({m_file->pos(), rows.size()});
        const auto bytes = qint64(std::span(rows).size_bytes());
        if (m_file->write(reinterpret_cast<const char*>(rows.data()), bytes) != bytes) {
            failToSpill();
        }
    }
    if (!m_file->flush()) {
        failToSpill();
    }
    m_recentRows = 0;
}

void RowStore::failToSpill() const {
    throw Error(Text::tr("A temporary file in %1 could not be used: %2. Make room there and try again.")
                    .arg(m_spillFolder, m_file->errorString()));
}

void RowStore::forEach(std::size_t bucket, const std::function<void(std::span<const BoxRow>)>& visit) const {
    if (bucket >= m_buckets.size()) {
        return;
    }
    std::vector<BoxRow> rows;
    for (const Run& run : m_buckets[bucket].spilled) {
        rows.resize(run.rows);
        const std::size_t bytes = run.rows * sizeof(BoxRow);
        if (pread(m_file->handle(), rows.data(), bytes, run.offset) != ssize_t(bytes)) {
            failToSpill();
        }
        visit(rows);
    }
    visit(m_buckets[bucket].recent);
}

} // namespace stakeout::formats
