#include "workflows/marking.h"

#include "archive/archive.h"
#include "archive/database.h"
#include "formats/event_csv.h"
#include "formats/text_file.h"
#include "workflows/queries.h"

#include <QSet>

namespace stakeout {
namespace {

void checkMarkedVideos(const Archive& archive, const std::vector<MarkRow>& rows, const TextFile& file) {
    QSet<QString> names;
    for (const Video& video : archive.videos()) {
        names.insert(video.name);
    }
    for (const auto& [mark, line] : rows) {
        if (!names.contains(mark.volume.video)) {
            file.fail(Text::tr("the archive has no video named \"%1\". No marks were stored.").arg(mark.volume.video),
                      line);
        }
    }
}

} // namespace

MarkingReport markFromFile(Archive& archive, const Query& query, const QString& path, const QString& author) {
    TextFile file(path);
    std::vector<MarkRow> rows = readMarksCsv(file);
    archive.requireWritable();
    Transaction transaction(archive.database());
    checkMarkedVideos(archive, rows, file);
    MarkingReport report{rows.empty() ? query.name : keepQueryForMarks(archive, query)};
    for (auto& [mark, line] : rows) {
        mark.query = report.query;
        if (mark.author.isEmpty()) {
            mark.author = author;
        }
        if (const std::optional<Mark> earlier = archive.markLike(mark)) {
            ++report.replaced;
            // A file with no notes does not wipe those made in the window.
            if (mark.note.isEmpty()) {
                mark.note = earlier->note;
            }
        }
        ++(mark.relevant ? report.relevant : report.irrelevant);
        archive.putMark(mark);
    }
    transaction.commit();
    return report;
}

} // namespace stakeout
