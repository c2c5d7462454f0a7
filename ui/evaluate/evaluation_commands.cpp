#include "ui/evaluate/evaluation_commands.h"

#include "archive/archive.h"
#include "ui/common/controls.h"
#include "ui/common/file_choosers.h"
#include "ui/common/form_dialog.h"
#include "ui/evaluate/evaluator.h"
#include "ui/marking/marker.h"
#include "ui/returns/returns_model.h"
#include "ui/search/searcher.h"
#include "ui/session/session.h"
#include "workflows/lookup.h"
#include "workflows/outputs.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QLineEdit>
#include <QPushButton>

namespace stakeout::ui {
namespace {

QString evaluationFilter() {
    return EvaluationCommands::tr("Evaluations (*.json);;All files (*)");
}

} // namespace

EvaluationCommands::EvaluationCommands(Session& session, Evaluator& evaluator, const Searcher& searcher,
                                       ReturnsModel& returns, Marker& marker, QWidget* pane)
    : QObject(pane), m_session(session), m_evaluator(evaluator), m_searcher(searcher), m_returns(returns),
      m_marker(marker), m_pane(pane) {
    const auto askForEvents = [this] {
        chooseFile(m_pane, tr("Load True Events"), tr("Events (*.csv *.csv.gz);;All files (*)"),
                   [this](const QString& path) { loadEvents(path); });
    };
    const auto askForFile = [this] {
        chooseFile(m_pane, tr("Open Evaluation"), evaluationFilter(), [this](const QString& path) { openFile(path); });
    };
    m_actions = {
        makeAction(this, {"loadEvents", tr("&Load true events…"), "import"}, askForEvents),
        makeAction(this, {"markFromEvents", tr("&Mark the top k from true events"), "check"},
                   [this] { markFromEvents(); }),
        makeAction(this,
                   {"judgeBlind",
                    tr("Judge &blind"),
                    "eye-off",
                    {},
                    tr("Mark the top k of every ranking, pooled and shuffled, with scores hidden")},
                   [this] { judgeBlind(); }),
        makeAction(this, {"playMisses", tr("&Play misses"), "play", {}, tr("What the chosen ranking did not find")},
                   [this] { playMisses(); }),
        makeAction(this,
                   {"disagreements", tr("&Disagreements"), "flag", {}, tr("Moments that people marked differently")},
                   [this] { showDisagreements(); }),
        makeAction(this, {"saveEvaluation", tr("&Save in the archive…"), "save"}, [this] { save(); }),
        makeAction(this, {"saveEvaluationFile", tr("Save as a &file…"), "export"}, [this] { saveFile(); }),
        makeAction(this, {"openEvaluationFile", tr("&Open a file…"), "open"}, askForFile)};
    connect(&evaluator, &Evaluator::changed, this, &EvaluationCommands::updateActions);
    updateActions();
}

void EvaluationCommands::setChoice(int k, int ranking) {
    m_k = k;
    m_ranking = std::max(0, ranking);
}

void EvaluationCommands::updateActions() {
    const bool hasFigures = !m_evaluator.figures().empty() && !m_evaluator.isBusy();
    const bool canMark = hasFigures && !m_evaluator.showsSaved() && m_session.isWritable();
    m_actions.loadEvents->setEnabled(m_session.isWritable());
    m_actions.markFromEvents->setEnabled(canMark && !m_evaluator.judge().activity.isEmpty());
    m_actions.judgeBlind->setEnabled(canMark);
    m_actions.playMisses->setEnabled(hasFigures);
    m_actions.save->setEnabled(hasFigures && m_session.isWritable());
    m_actions.saveFile->setEnabled(hasFigures);
}

Listing EvaluationCommands::temporaryList(const QString& title) const {
    const Listing& search = *m_searcher.listing();
    return {.kind = Listing::Kind::Moments, .title = title, .query = search.query, .colours = search.colours};
}

void EvaluationCommands::loadEvents(const QString& path) {
    const auto load = [path, archivePath = m_session.inventory().path](const Progress&) {
        archive::Archive archive(archivePath);
        std::vector<Event> events = workflows::readEventsFor(archive, path);
        archive.addEvents(events);
        return events;
    };
    m_session.tasks().add(tr("Loading true events"), load, [this](const std::vector<Event>& events) {
        const QString& name = m_searcher.query().name;
        Judge judge{.activity = name, .rule = m_evaluator.judge().rule};
        if (!events.empty() && evaluation::eventsNamed(name, events).empty()) {
            judge.activity = events.front().activity;
        }
        m_evaluator.setJudge(judge);
        emit m_session.noticed(tr("Loaded %n true event(s).", nullptr, int(events.size())));
    });
}

void EvaluationCommands::markFromEvents() {
    const evaluation::EvaluationRecord record = m_evaluator.record();
    // The refined ranking, where there is one, is the one on show.
    const evaluation::Ranking& ranking =
        m_searcher.listing()->refinement ? record.rankings.back() : record.rankings.front();
    const std::vector<feedback::Verdict> truth = record.evaluationOf(ranking).verdicts;
    std::vector<std::pair<Volume, bool>> verdicts;
    for (int i = 0; i < std::min(m_k, int(truth.size())); ++i) {
        verdicts.emplace_back(ranking.returns[i].volume, truth[i] == feedback::Verdict::Relevant);
    }
    m_marker.markAll(std::move(verdicts), QStringLiteral("true events"));
}

void EvaluationCommands::judgeBlind() {
    Listing pool = temporaryList(tr("Blind judging"));
    pool.kind = Listing::Kind::Blind;
    pool.returns = evaluation::blindPool(m_evaluator.record().rankings, m_k);
    m_evaluator.setJudge({.blind = true});
    m_returns.showTemporaryList(std::move(pool));
    // Whoever comes back to a pool goes on where they stopped.
    if (!m_returns.verdicts().empty() && m_returns.verdicts().front() != feedback::Verdict::Unmarked) {
        m_returns.stepToUnmarked();
    }
}

void EvaluationCommands::playMisses() {
    const std::vector<JudgedRanking>& figures = m_evaluator.figures();
    Listing misses = temporaryList(tr("Misses"));
    for (const Volume& volume : figures[std::min<std::size_t>(m_ranking, figures.size() - 1)].all.misses) {
        misses.returns.push_back({.volume = volume});
    }
    m_returns.showTemporaryList(std::move(misses));
}

void EvaluationCommands::showDisagreements() {
    const std::vector<Mark> marks = m_evaluator.record().marks;
    Listing disputed = temporaryList(tr("Disagreements"));
    for (const evaluation::Disagreement& pair : evaluation::disagreements(marks)) {
        const Volume& volume = marks[pair.irrelevant].volume;
        if (std::ranges::none_of(disputed.returns,
                                 [&](const Return& known) { return feedback::overlap(known, volume) > 0; })) {
            disputed.returns.push_back({.volume = volume});
        }
    }
    m_returns.showTemporaryList(std::move(disputed));
}

void EvaluationCommands::save() {
    auto* dialog = new FormDialog(m_pane, tr("Save Evaluation"),
                                  tr("The query, the rankings and what judged them are kept under a new name, so that "
                                     "the figures can be reproduced."));
    auto* name = dialog->addField(tr("Name"), new QLineEdit);
    QPushButton* saveButton = dialog->addChoice(tr("&Save"), [name, record = m_evaluator.record(), this]() mutable {
        record.name = name->text().simplified();
        m_session.change([record](archive::Archive& archive) {
            archive.saveEvaluation(
                {record.name, QJsonDocument(evaluation::toJson(record)).toJson(QJsonDocument::Compact)});
        });
    });
    connect(name, &QLineEdit::textChanged, saveButton, [saveButton, this](const QString& text) {
        saveButton->setEnabled(!text.simplified().isEmpty() && !m_evaluator.savedNames().contains(text.simplified()));
    });
    name->setText(m_searcher.query().name + QDateTime::currentDateTime().toString(" yyyy-MM-dd HH:mm"));
    name->selectAll();
    dialog->open();
}

void EvaluationCommands::saveFile() {
    chooseNewFile(m_pane, tr("Save Evaluation"), evaluationFilter(), tr("evaluation") + ".json",
                  [record = m_evaluator.record(), this](const QString& path) mutable {
                      record.name = record.name.isEmpty() ? QFileInfo(path).completeBaseName() : record.name;
                      const auto write = [=, archive = m_session.inventory().path](const Progress& progress) {
                          workflows::requireSafeOutputs({.archive = archive, .outputs = {path}});
                          evaluation::saveEvaluation(record, path, progress);
                      };
                      m_session.tasks().add(tr("Saving the evaluation"), write, [] {});
                  });
}

void EvaluationCommands::openFile(const QString& path) {
    m_session.tasks().add(
        tr("Opening the evaluation"), [path](const Progress&) { return evaluation::loadEvaluation(path); },
        [this](evaluation::EvaluationRecord record) { m_evaluator.showSaved(std::move(record)); });
}

void EvaluationCommands::askToRemove(const QString& name) {
    auto* dialog =
        new FormDialog(m_pane, tr("Remove Evaluation"), tr("Remove “%1” from the archive? The marks stay.").arg(name));
    dialog->addDestructiveChoice(tr("&Remove"), [name, this] {
        m_session.change([name](archive::Archive& archive) { archive.removeEvaluation(name); });
    });
    dialog->open();
}

void EvaluationCommands::openSaved(const QString& name) {
    const auto read = [name](archive::Archive& archive) {
        const std::vector<archive::SavedEvaluation> all = archive.evaluations();
        const auto saved = std::ranges::find(all, name, &archive::SavedEvaluation::name);
        if (saved == all.end()) {
            throw Error(tr("The archive no longer has the evaluation “%1”.").arg(name));
        }
        return evaluation::evaluationRecordFromJson(QJsonDocument::fromJson(saved->json.toUtf8()).object());
    };
    m_session.reader().run(read,
                           [this](evaluation::EvaluationRecord record) { m_evaluator.showSaved(std::move(record)); });
}

} // namespace stakeout::ui
