#pragma once

#include "scene/box.h"
#include "scene/units.h"

#include <QString>

#include <functional>
#include <memory>
#include <span>
#include <vector>

class QTemporaryFile;

namespace stakeout::formats {

/// One box as a file gave it. Track and class are numbers in the TrackSet's tables of names.
struct BoxRow {
    static constexpr std::uint32_t noTrack = ~0U;

    Frame frame;
    std::uint32_t track = noTrack;
    std::uint32_t className = 0;
    std::uint32_t line = 0;
    Box box;
    double score = 1;
};

/// An external bucket sort: rows go into numbered buckets, and what does not fit in memory spills to a temporary file.
class RowStore {
public:
    static constexpr std::size_t defaultRowsInMemory = 1 << 20;

    RowStore(QString spillFolder, std::size_t rowsInMemory);
    ~RowStore();

    void add(std::size_t bucket, const BoxRow& row);
    /// In the order added. Any number of threads may read at once.
    void forEach(std::size_t bucket, const std::function<void(std::span<const BoxRow>)>& visit) const;

private:
    struct Run {
        std::int64_t offset;
        std::size_t rows;
    };
    struct Bucket {
        std::vector<Run> spilled;
        std::vector<BoxRow> recent;
    };

    void spill();
    [[noreturn]] void failToSpill() const;

    QString m_spillFolder;
    std::size_t m_rowsInMemory;
    std::size_t m_recentRows = 0;
    std::vector<Bucket> m_buckets;
    std::unique_ptr<QTemporaryFile> m_file;
};

} // namespace stakeout::formats
