#include "workflows/marking.h"

#include "archive/archive.h"
#include "archive/database.h"
#include "formats/event_csv.h"
#include "formats/text_file.h"
#include "workflows/lookup.h"
#include "workflows/queries.h"
#include "workflows/query_register.h"

namespace stakeout::workflows {

Marking markUnder(archive::Archive& archive, const query::Query& query, const MarkPlan& plan) {
    archive.requireWritable();
    archive::Transaction transaction(archive.database());
    QString name = QueryRegister(archive).nameFor(query);
    MarkEdit edit = plan(archive.marks(name));
    if (!edit.put.empty()) {
        name = keepQueryForMarks(archive, query);
    }
    for (std::vector<Mark>* marks : {&edit.removed, &edit.put}) {
        for (Mark& mark : *marks) {
            mark.query = name;
        }
    }
    Marking marking{name, applyEdit(archive, edit)};
    transaction.commit();
    return marking;
}

MarkingReport markFromFile(archive::Archive& archive, const query::Query& query, const QString& path,
                           const QString& author) {
    formats::TextFile file(path);
    std::vector<formats::MarkRow> rows = formats::readMarksCsv(file);
    MarkingReport report;
    const auto plan = [&](const std::vector<Mark>& marks) {
        VideosInFile videos(archive);
        MarkEdit edit;
        for (auto& [mark, line] : rows) {
            mark.volume.video = videos.spellingOf(mark.volume.video);
            if (const QString problem = problemOfMark(archive.videoNamed(mark.volume.video), mark.volume);
                !problem.isEmpty()) {
                file.fail(problem, line);
            }
            mark.query = marks.empty() ? QString() : marks.front().query;
            if (mark.author.isEmpty()) {
                mark.author = author;
            }
            // A file with no notes does not wipe those made in the window.
            if (mark.note.isEmpty()) {
                mark.note = archive.markLike(mark).value_or(mark).note;
            }
            ++(mark.relevant ? report.relevant : report.irrelevant);
            edit.put.push_back(mark);
        }
        return edit;
    };
    const Marking marking = markUnder(archive, query, plan);
    report.query = marking.query;
    report.replaced = int(marking.undo.put.size());
    return report;
}

} // namespace stakeout::workflows
