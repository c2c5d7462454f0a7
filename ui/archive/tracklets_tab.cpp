#include "ui/archive/tracklets_tab.h"

#include "archive/archive.h"
#include "ui/common/controls.h"
#include "ui/session/session.h"

#include <QScrollBar>
#include <QTreeView>

namespace stakeout::ui {
namespace {

constexpr int trackletsPerPage = 500;

Return lifeOf(const Tracklet& tracklet, const QString& video) {
    Return life{.volume = {video, tracklet.span(), {}}};
    for (const TrackBox& box : tracklet.boxes) {
        life.volume.box = united(life.volume.box, box.box);
    }
    const TrackBox& first = tracklet.boxes.front();
    life.nodes = {{NodeId(1), tracklet.likeliestClass(), video, tracklet.name, first.frame, first.box, {tracklet.id}}};
    return life;
}

} // namespace

TrackletsTab::TrackletsTab(Session& session)
    : m_session(session), m_rows(new RecordModel<archive::TrackletRow>(columns(), this)),
      m_totals(wrappedLabel({}, "muted")),
      m_showAll(makeAction(this, {"allTracklets", tr("All videos")}, [this] { showVideo({}); })) {
    build("tracklets", tr("Tracklets"), m_rows, {m_showAll}, m_totals);
    connect(&session, &Session::footageChanged, this, &TrackletsTab::invalidate);
    connect(table().verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int firstRow) {
        if (firstRow > table().verticalScrollBar()->maximum() - trackletsPerPage / 5) {
            readPage();
        }
    });
    connect(table().selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const archive::TrackletRow* row = m_rows->recordAt(selectedRows().value(0))) {
            play(*row);
        }
    });
}

void TrackletsTab::showVideo(const QString& name) {
    m_video = name;
    invalidate();
}

std::vector<RecordModel<archive::TrackletRow>::Column> TrackletsTab::columns() const {
    const auto length = [this](const archive::TrackletRow& row) {
        return roughDuration(m_session.inventory().lengthOf({.volume = {row.videoName, row.span, {}}}));
    };
    return {{tr("Video"), &archive::TrackletRow::videoName},
            {tr("Track"), &archive::TrackletRow::name},
            {tr("Class"),
             [](const archive::TrackletRow& row) { return row.className + ' ' + percentText(row.classProbability); }},
            {tr("First seen"),
             [this](const archive::TrackletRow& row) {
                 return m_session.inventory().timeOf(row.videoName, row.span.first);
             }},
            {tr("Length"), length},
            {tr("Boxes"), [](const archive::TrackletRow& row) { return countText(row.boxes); }},
            {tr("Labels"), [](const archive::TrackletRow& row) { return row.labels.join(", "); }}};
}

void TrackletsTab::fill() {
    const Video* video = m_session.inventory().video(m_video);
    m_videoId = video ? video->id : VideoId();
    ++m_filling;
    m_rows->setRecords({});
    m_totals->clear();
    m_mayReadPage = m_session.isOpen();
    if (!m_mayReadPage) {
        return;
    }
    readPage();
    m_session.reader().run(
        [id = m_videoId](archive::Archive& archive) { return id ? archive.counts(id) : archive.counts(); },
        [place = video ? m_video : tr("All videos"), this](const archive::ArchiveCounts& counts) {
            m_totals->setText(
                tr("%1: %2 tracklets, %3 boxes").arg(place, countText(counts.tracklets), countText(counts.boxes)));
        });
}

void TrackletsTab::updateCommands() {
    m_showAll->setEnabled(bool(m_videoId));
}

void TrackletsTab::readPage() {
    if (!std::exchange(m_mayReadPage, false)) {
        return;
    }
    const int offset = m_rows->rowCount();
    m_session.reader().run(
        [offset, id = m_videoId](archive::Archive& archive) {
            return archive.trackletRows(id, offset, trackletsPerPage);
        },
        [offset, filling = m_filling, this](const std::vector<archive::TrackletRow>& page) {
            if (filling == m_filling) {
                offset == 0 ? m_rows->setRecords(page) : m_rows->appendRecords(page);
                m_mayReadPage = std::ssize(page) == trackletsPerPage;
            }
        });
}

void TrackletsTab::play(const archive::TrackletRow& row) {
    m_session.reader().run([id = row.id](archive::Archive& archive) { return archive.tracklet(id); },
                           [video = row.videoName, this](const std::optional<Tracklet>& tracklet) {
                               if (tracklet) {
                                   emit trackletChosen(lifeOf(*tracklet, video));
                               }
                           });
}

} // namespace stakeout::ui
