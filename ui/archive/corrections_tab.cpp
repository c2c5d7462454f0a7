#include "ui/archive/corrections_tab.h"

#include "archive/corrections.h"
#include "ui/common/controls.h"
#include "ui/session/session.h"
#include "workflows/author.h"
#include "workflows/corrections.h"

#include <QTreeView>

namespace stakeout::ui {
namespace {

Return momentOfCorrection(const Correction& correction, const Video& video) {
    constexpr Seconds context{1.5};
    const Seconds time = video.timeOf(correction.frame);
    const auto nearest = std::ranges::min(
        correction.path, {}, [&](const PathPoint& point) { return std::abs(point.frame - correction.frame); });
    return {.volume = {video.name, {video.frameAt(time - context), video.frameAt(time + context)}, nearest.box}};
}

} // namespace

CorrectionsTab::CorrectionsTab(Session& session)
    : m_session(session),
      m_corrections(new RecordModel<Correction>(
          {{tr("Correction"), &Correction::title},
           {tr("Video"), &Correction::video},
           {tr("Moment"),
            [&session](const Correction& made) { return session.inventory().timeOf(made.video, made.frame); }},
           {tr("By"), &Correction::author},
           {tr("Made"),
            [](const Correction& made) {
                return QDateTime::fromMSecsSinceEpoch(made.time.time_since_epoch().count())
                    .toString("yyyy-MM-dd HH:mm");
            }},
           {tr("State"), workflows::stateOf}},
          this)),
      m_undo(makeAction(this, {"undoCorrections", tr("Undo")}, [this] { setSelectedUndone(true); })),
      m_redo(makeAction(this, {"redoCorrections", tr("Make again")}, [this] { setSelectedUndone(false); })) {
    build("corrections", tr("Corrections"), m_corrections, {m_undo, m_redo},
          textLabel(tr("Right-click a box in the player to correct it."), "muted"));
    table().setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(&session, &Session::inventoryChanged, this, &CorrectionsTab::invalidate);
    connect(table().selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        const Correction* correction = m_corrections->recordAt(row);
        if (const Video* video = correction ? m_session.inventory().video(correction->video) : nullptr) {
            emit momentChosen(momentOfCorrection(*correction, *video));
        }
    });
}

void CorrectionsTab::fill() {
    if (!m_session.isOpen()) {
        m_corrections->setRecords({});
        return;
    }
    m_session.reader().run([](archive::Archive& archive) { return archive::corrections(archive); },
                           [this](std::vector<Correction> corrections) {
                               std::ranges::reverse(corrections);
                               m_corrections->setRecords(std::move(corrections));
                               updateCommands();
                           });
}

void CorrectionsTab::updateCommands() {
    const QModelIndexList rows = selectedRows();
    const auto undone = std::ranges::count_if(
        rows, [this](const QModelIndex& row) { return m_corrections->recordAt(row)->undoneBy.has_value(); });
    m_undo->setEnabled(m_session.isWritable() && undone < rows.size());
    m_redo->setEnabled(m_session.isWritable() && undone > 0);
}

void CorrectionsTab::setSelectedUndone(bool undone) {
    QStringList ids;
    for (const QModelIndex& row : selectedRows()) {
        ids << m_corrections->recordAt(row)->id;
    }
    m_session.change([=](archive::Archive& archive) {
        for (const QString& id : ids) {
            archive::setUndone(archive, id, undone ? std::optional(workflows::currentAuthor()) : std::nullopt);
        }
    });
}

} // namespace stakeout::ui
