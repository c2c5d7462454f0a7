#include "index/digest_reader.h"

#include "index/connection.h"
#include "index/encoding.h"
#include "index/index.h"

namespace stakeout::index {
namespace {

template <typename Decode>
auto readSigned(IndexConnection& connection, const ChunkEntry& chunk, int column, const Decode& decode) {
    for (const StateRead state : {StateRead::Newest, StateRead::Snapshot}) {
        std::invoke_result_t<Decode, std::span<const std::byte>> value;
        connection.read(chunk, state, column, [&](const archive::Statement& row) { value = decode(row.bytes(0)); });
        if (value) {
            return std::move(*value);
        }
    }
    reportDamage(connection);
}

} // namespace

DigestReader::DigestReader(const Index& index) : m_connection(index.connect()) {}

ChunkDigest DigestReader::digest(const ChunkEntry& chunk) {
    return readSigned(*m_connection, chunk, digestColumn, [&](std::span<const std::byte> bytes) {
        return decodeDigest(bytes, chunk.signature, chunk.named.size());
    });
}

ChunkPaths DigestReader::paths(const ChunkEntry& chunk) {
    return readSigned(*m_connection, chunk, pathsColumn,
                      [&](std::span<const std::byte> bytes) { return decodePaths(bytes, chunk.signature); });
}

} // namespace stakeout::index
