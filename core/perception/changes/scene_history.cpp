#include "perception/changes/scene_history.h"

#include <QtEndian>

#include <span>

namespace stakeout::perception {
namespace {

constexpr std::uint32_t historyVersion = 1;
/// Rows are packed in bands, so that a question about one box unpacks little else.
constexpr int rowsPerBand = 8;
constexpr std::uint32_t largestGridSide = 4096;
/// What zlib can pack into one byte, at most.
constexpr qsizetype greatestPacking = 1100;

/// As LEB128.
void putNumber(QByteArray& bytes, std::uint32_t number) {
    for (; number >= 0x80; number >>= 7) {
        bytes.append(char(number | 0x80));
    }
    bytes.append(char(number));
}

void putBlock(QByteArray& bytes, const QByteArray& block) {
    putNumber(bytes, std::uint32_t(block.size()));
    bytes.append(block);
}

struct DamagedHistory {};

void requireIntact(bool condition) {
    if (!condition) {
        throw DamagedHistory();
    }
}

class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes) : m_next(bytes.begin()), m_end(bytes.end()) {}

    bool atEnd() const { return m_next == m_end; }
    std::uint8_t byte() {
        requireIntact(!atEnd());
        return std::uint8_t(*m_next++);
    }
    std::uint32_t number() {
        std::uint32_t number = 0;
        for (int shift = 0;; shift += 7) {
            requireIntact(shift < 32);
            const std::uint8_t part = byte();
            number |= std::uint32_t(part & 0x7F) << shift;
            if (part < 0x80) {
                return number;
            }
        }
    }
    QByteArrayView block() {
        const qsizetype size = number();
        requireIntact(size <= m_end - m_next);
        return {std::exchange(m_next, m_next + size), size};
    }

private:
    const char* m_next;
    const char* m_end;
};

/// Each colour is told by its step from the one before, and blue and red by how their steps differ from green's.
QByteArray packedBand(std::span<const StillSpell>& spells, int firstCell, int endCell, int looks) {
    QByteArray times;
    std::array<QByteArray, 3> channels;
    CellColour previous{};
    for (int cell = firstCell; cell < endCell; ++cell) {
        const auto count = std::size_t(
            std::ranges::find_if(spells, [&](const StillSpell& spell) { return spell.cell != cell; }) - spells.begin());
        putNumber(times, std::uint32_t(count));
        for (int next = 0; const StillSpell& spell : spells.first(count)) {
            putNumber(times, 2 * (spell.first - next) + int(spell.isUnderPerson));
            putNumber(times, spell.last == looks - 1 ? 0 : spell.last - spell.first + 1);
            next = spell.last + 1;
            const auto step = [&](int channel) { return spell.colour[channel] / 2 - previous[channel] / 2; };
            for (const int channel : {0, 1, 2}) {
                channels[channel].append(char(step(channel) - (channel == 1 ? 0 : step(1))));
            }
            previous = spell.colour;
        }
        spells = spells.subspan(count);
    }
    QByteArray band;
    for (const QByteArray& block : {times, channels[0], channels[1], channels[2]}) {
        putBlock(band, block);
    }
    return qCompress(band, 4);
}

void unpackBand(QByteArrayView packed, int firstRow, HistoryChapter& chapter) {
    requireIntact(packed.size() > 4 && qFromBigEndian<quint32>(packed.data()) <= greatestPacking * packed.size());
    const QByteArray bytes = qUncompress(reinterpret_cast<const uchar*>(packed.data()), packed.size());
    ByteReader band(bytes);
    ByteReader times(band.block());
    std::array channels{ByteReader(band.block()), ByteReader(band.block()), ByteReader(band.block())};
    const QRect area = chapter.area;
    const std::int64_t looks = std::ssize(chapter.looks);
    CellColour colour{};
    for (int y = firstRow; y < firstRow + rowsPerBand && y <= area.bottom(); ++y) {
        for (int x = 0; x < chapter.grid.width(); ++x) {
            const bool isWanted = y >= area.top() && x >= area.left() && x <= area.right();
            std::int64_t next = 0;
            for (std::uint32_t count = times.number(); count > 0; --count) {
                const std::uint32_t start = times.number();
                const std::uint32_t length = times.number();
                const std::int64_t first = next + start / 2;
                next = length == 0 ? looks : first + length;
                requireIntact(first < next && next <= looks);
                const int green = channels[1].byte();
                colour = {std::uint8_t(colour[0] + 2 * (channels[0].byte() + green)),
                          std::uint8_t(colour[1] + 2 * green),
                          std::uint8_t(colour[2] + 2 * (channels[2].byte() + green))};
                if (isWanted) {
                    chapter.spells.push_back({(y - area.top()) * area.width() + x - area.left(), std::int32_t(first),
                                              std::int32_t(next - 1), colour, start % 2 == 1});
                }
            }
        }
    }
}

HistoryChapter readChapter(ByteReader& reader, const std::function<QRect(QSize)>& areaOf) {
    const std::uint32_t width = reader.number();
    const std::uint32_t height = reader.number();
    requireIntact(std::min(width, height) > 0 && std::max(width, height) <= largestGridSide);
    HistoryChapter chapter{.grid = {int(width), int(height)}};
    chapter.area = areaOf(chapter.grid) & QRect({}, chapter.grid);
    std::int64_t frame = 0;
    for (ByteReader looks(reader.block()); !looks.atEnd();) {
        frame += looks.number();
        requireIntact(std::in_range<std::int32_t>(frame));
        chapter.looks.emplace_back(std::int32_t(frame));
    }
    requireIntact(!chapter.looks.empty());
    for (int row = 0; row < chapter.grid.height(); row += rowsPerBand) {
        const QByteArrayView band = reader.block();
        if (row + rowsPerBand > chapter.area.top() && row <= chapter.area.bottom()) {
            unpackBand(band, row, chapter);
        }
    }
    return chapter;
}

} // namespace

bool isOneSideGrey(const std::vector<ColourPair>& pairs) {
    std::array<std::int64_t, 2> tints{};
    for (const auto& [earlier, later] : pairs) {
        tints = {tints[0] + tintOf(earlier), tints[1] + tintOf(later)};
    }
    return std::ranges::max(tints) > 4 * std::ranges::min(tints) + 2 * std::ssize(pairs);
}

QByteArray encodeHistory(const SceneHistory& history) {
    QByteArray bytes;
    putNumber(bytes, historyVersion);
    for (const HistoryChapter& chapter : history) {
        const int width = chapter.grid.width();
        const int height = chapter.grid.height();
        putNumber(bytes, width);
        putNumber(bytes, height);
        QByteArray looks;
        for (Frame previous; const Frame look : chapter.looks) {
            putNumber(looks, look - std::exchange(previous, look));
        }
        putBlock(bytes, looks);
        std::span spells(chapter.spells);
        for (int row = 0; row < height; row += rowsPerBand) {
            putBlock(bytes, packedBand(spells, row * width, std::min(height, row + rowsPerBand) * width,
                                       int(chapter.looks.size())));
        }
    }
    return bytes;
}

std::optional<SceneHistory> decodeHistory(const QByteArray& bytes, const std::function<QRect(QSize)>& areaOf) {
    try {
        ByteReader reader(bytes);
        requireIntact(reader.number() == historyVersion);
        SceneHistory history;
        while (!reader.atEnd()) {
            history.push_back(readChapter(reader, areaOf));
        }
        return history;
    } catch (const DamagedHistory&) {
        return std::nullopt;
    }
}

void confineHistory(SceneHistory& history, FrameSpan span) {
    for (HistoryChapter& chapter : history) {
        std::vector<Frame>& looks = chapter.looks;
        const auto first = std::int32_t(std::ranges::lower_bound(looks, span.first) - looks.begin());
        const auto end = std::int32_t(std::ranges::upper_bound(looks, span.last) - looks.begin());
        if (end - first < std::ssize(looks)) {
            for (StillSpell& spell : chapter.spells) {
                spell.first = std::max(spell.first, first) - first;
                spell.last = std::min(spell.last, end - 1) - first;
            }
            std::erase_if(chapter.spells, [](const StillSpell& spell) { return spell.last < spell.first; });
            looks = {looks.begin() + first, looks.begin() + end};
        }
        std::ranges::transform(looks, looks.begin(), [&](Frame look) { return look - span.first.value; });
    }
    std::erase_if(history, [](const HistoryChapter& chapter) { return chapter.looks.empty(); });
}

} // namespace stakeout::perception
