#pragma once

#include "index/digest.h"

namespace stakeout::index {

class Index;
class IndexConnection;
struct ChunkEntry;

/// Reads the digests and paths of an index's chunks. It is for one thread.
class DigestReader {
public:
    explicit DigestReader(const Index& index);

    ChunkDigest digest(const ChunkEntry& chunk);
    ChunkPaths paths(const ChunkEntry& chunk);

private:
    std::shared_ptr<IndexConnection> m_connection;
};

} // namespace stakeout::index
