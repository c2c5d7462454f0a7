#pragma once

#include "archive/archive.h"
#include "archive/database.h"

#include <functional>
#include <mutex>

namespace stakeout::index {

/// One state of an archive, held by a read transaction. Any number of threads may read it, one at a time.
/// While it is held, the log cannot be emptied beyond it.
class Snapshot {
public:
    explicit Snapshot(const QString& path) : m_path(path), m_held(std::make_unique<Held>(path)) {}

    const QString& path() const { return m_path; }
    /// Returns `visit(archive)`.
    template <typename Visit>
    auto read(const Visit& visit) const {
        const std::scoped_lock lock(m_mutex);
        return visit(std::as_const(m_held->archive));
    }
    /// Moves to the archive's newest state if `isAsGood(newest, held)`, and returns that.
    bool moveOnIf(const std::function<bool(const archive::Archive&, const archive::Archive&)>& isAsGood) {
        auto newest = std::make_unique<Held>(m_path);
        const std::scoped_lock lock(m_mutex);
        const bool moves = isAsGood(newest->archive, m_held->archive);
        if (moves) {
            std::swap(m_held, newest);
        }
        return moves;
    }

private:
    struct Held {
        // A transaction's state is that of its first read.
        explicit Held(const QString& path) : archive(path) { archive.formatVersion(); }

        archive::Archive archive;
        archive::Transaction transaction{archive.database(), archive::Transaction::Kind::Read};
    };

    QString m_path;
    mutable std::mutex m_mutex;
    std::unique_ptr<Held> m_held;
};

} // namespace stakeout::index
