#include "workflows/corrections.h"
#include "app/command.h"
#include "app/console.h"
#include "archive/archive.h"
#include "archive/corrections.h"
#include "index/index.h"
#include "workflows/author.h"

#include <QJsonArray>
#include <QJsonObject>

namespace stakeout::app {
namespace {

class CorrectionsCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive."));
        arguments.add("--undo", m_undo, Text::tr("First undo the correction with this id."));
        arguments.add("--redo", m_redo, Text::tr("First make the correction with this id again."));
        arguments.add("--json", m_json, Text::tr("Print JSON."));
    }

    int run() override {
        archive::Archive archive(m_archive);
        if (!m_undo.isEmpty() && !m_redo.isEmpty()) {
            throw UsageError(Text::tr("Give either --undo or --redo."));
        }
        if (const QString id = m_undo + m_redo; !id.isEmpty()) {
            archive::setUndone(archive, id,
                               m_undo.isEmpty() ? std::nullopt : std::optional(workflows::currentAuthor()));
            index::updateIndex(m_archive, consoleProgress());
        }
        const std::vector<Correction> all = archive::corrections(archive);
        if (m_json) {
            QJsonArray list;
            std::ranges::transform(all, std::back_inserter(list), workflows::correctionToJson);
            printJson({{"corrections", list}});
            return 0;
        }
        for (const Correction& correction : all) {
            printLine(Text::tr("%1  %2, frame %3  %4  %5")
                          .arg(correction.id, correction.video, QString::number(correction.frame.value),
                               workflows::accountOf(correction), workflows::stateOf(correction)));
        }
        printNotice(Text::tr("%Ln correction(s).", nullptr, int(all.size())));
        return 0;
    }

private:
    QString m_archive;
    QString m_undo;
    QString m_redo;
    bool m_json = false;
};

const Registered<CorrectionsCommand>
    correctionsCommand("corrections",
                       QT_TRANSLATE_NOOP("stakeout::Text", "List the corrections of tracks, or undo one."));

} // namespace
} // namespace stakeout::app
