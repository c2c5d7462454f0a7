#include "app/command.h"
#include "app/console.h"
#include "archive/archive.h"
#include "workflows/author.h"
#include "workflows/marking.h"
#include "workflows/queries.h"

namespace stakeout::app {
namespace {

class MarkCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive."));
        arguments.add("query", m_query, Text::tr("A query file, or the name of a template or saved query."));
        arguments.add("marks", m_marks, Text::tr("A CSV file: video,start_frame,end_frame,x,y,w,h,relevant."));
        arguments.add("--author", m_author, Text::tr("Whose marks these are. By default, yours."));
        arguments.add(
            "--edited", m_edited,
            Text::tr("The query file is an edit of the archive's query of its name, and takes over its marks."));
    }

    int run() override {
        archive::Archive archive(m_archive);
        const query::Query query =
            m_edited ? workflows::resolveEditedQuery(m_query) : workflows::resolveQuery(archive, m_query);
        const workflows::MarkingReport report = workflows::markFromFile(
            archive, query, m_marks, m_author.isEmpty() ? workflows::currentAuthor() : m_author);
        printLine(Text::tr("Marked under \"%4\": %L1 relevant, %L2 irrelevant. Earlier marks replaced: %L3.")
                      .arg(report.relevant)
                      .arg(report.irrelevant)
                      .arg(report.replaced)
                      .arg(report.query));
        return 0;
    }

private:
    QString m_archive;
    QString m_query;
    QString m_marks;
    QString m_author;
    bool m_edited = false;
};

const Registered<MarkCommand> markCommand("mark", QT_TRANSLATE_NOOP("stakeout::Text",
                                                                    "Store verdicts on returns from a CSV file."));

} // namespace
} // namespace stakeout::app
