#include "workflows/evidence.h"

#include "app/command.h"
#include "app/console.h"
#include "archive/archive.h"
#include "feedback/verdicts.h"
#include "index/index.h"
#include "search/search.h"
#include "widgets/style/colours.h"
#include "workflows/outputs.h"
#include "workflows/queries.h"

#include <set>

namespace stakeout::app {
namespace {

class EvidenceCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive to search."));
        arguments.add("query", m_query, Text::tr("A query file, or the name of a template or saved query."));
        arguments.add("folder", m_folder, Text::tr("A new or empty folder."));
        arguments.add("--top", m_top, 1, maxReturns, Text::tr("Export the best K returns (10)."));
        arguments.add("--ranks", m_ranks, Text::tr("Export these returns, such as 1,4,7-9."));
        arguments.add("--relevant", m_relevant, Text::tr("Export only returns that are marked relevant."));
        arguments.add("--context", m_context, 0, 600, Text::tr("Seconds to keep before and after each return (1)."));
        arguments.add("--no-clips", m_noClips, Text::tr("Write only the report, the tables and the manifest."));
        arguments.add("--all-marks", m_options.allMarks, Text::tr("Include the query's marks on other returns too."));
    }

    /// Drawing text needs Qt's fonts, which the offscreen platform gives without a display.
    bool needsDisplay() const override { return qputenv("QT_QPA_PLATFORM", "offscreen"); }

    int run() override {
        if (m_top > 0 && !m_ranks.isEmpty()) {
            throw UsageError(Text::tr("Give --top or --ranks, not both."));
        }
        const std::set<int> ranks = givenRanks();
        workflows::requireSafeOutputs({.archive = m_archive, .folders = {m_folder}});
        const Progress progress = consoleProgress();
        const archive::Archive archive(m_archive);
        const query::Query query = workflows::resolveQuery(archive, m_query);
        const int depth = !ranks.empty() ? *ranks.rbegin() : (m_top > 0 ? m_top : (m_relevant ? maxReturns : 10));
        const index::Index index(m_archive, progress);
        m_options.searched = index.videos();
        m_options.ranking = search::search(index, query, {.top = depth}, progress).returns;
        progress.throwIfCancelled();
        if (!ranks.empty() && std::ssize(m_options.ranking) < depth) {
            throw Error(
                Text::tr("There is no return %1: the query has only %2.").arg(depth).arg(m_options.ranking.size()));
        }
        const std::vector<feedback::Verdict> verdicts =
            feedback::verdictsFromMarks(m_options.ranking, index.marks(query.name));
        std::vector<workflows::RankedReturn> chosen;
        for (int rank = 1; rank <= std::ssize(m_options.ranking); ++rank) {
            if ((ranks.empty() || ranks.contains(rank)) &&
                (!m_relevant || verdicts[rank - 1] == feedback::Verdict::Relevant)) {
                chosen.push_back({rank, m_options.ranking[rank - 1]});
            }
        }
        if (chosen.empty()) {
            throw Error(m_relevant ? Text::tr("None of these returns is marked relevant.")
                                   : Text::tr("The query has no returns."));
        }
        m_options.context = Seconds(m_context.value_or(1));
        m_options.clips = !m_noClips;
        m_options.colours = widgets::nodeColours(query);
        printLine(workflows::exportEvidence(m_archive, query, chosen, m_folder, m_options, progress));
        return 0;
    }

private:
    static constexpr int maxReturns = 10'000;

    std::set<int> givenRanks() const {
        std::set<int> ranks;
        for (const QString& piece : m_ranks.split(u',', Qt::SkipEmptyParts)) {
            const int first = piece.section(u'-', 0, 0).toInt();
            const int last = piece.contains(u'-') ? piece.section(u'-', 1).toInt() : first;
            if (first < 1 || last < first || last > maxReturns) {
                throw UsageError(Text::tr("--ranks: “%1” is not a rank or a range such as 7-9.").arg(piece));
            }
            for (int rank = first; rank <= last; ++rank) {
                ranks.insert(rank);
            }
        }
        if (ranks.empty() && !m_ranks.isEmpty()) {
            throw UsageError(Text::tr("--ranks: “%1” is not a rank or a range such as 7-9.").arg(m_ranks));
        }
        return ranks;
    }

    QString m_archive;
    QString m_query;
    QString m_folder;
    QString m_ranks;
    int m_top = 0;
    std::optional<double> m_context;
    bool m_relevant = false;
    bool m_noClips = false;
    workflows::EvidenceOptions m_options;
};

const Registered<EvidenceCommand>
    evidenceCommand("evidence",
                    QT_TRANSLATE_NOOP("stakeout::Text", "Export returns as clips, a report and a manifest."));

} // namespace
} // namespace stakeout::app
