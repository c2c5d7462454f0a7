#include "ui/changes/changes_pane.h"

#include "archive/archive.h"
#include "ui/changes/change_list.h"
#include "ui/common/controls.h"
#include "ui/review/player_pane.h"
#include "ui/session/session.h"
#include "widgets/video/activity_bars.h"
#include "widgets/video/player.h"
#include "widgets/video/region_picker.h"
#include "widgets/video/video_view.h"

#include <QComboBox>
#include <QPushButton>
#include <QShowEvent>

namespace stakeout::ui {
namespace {

constexpr std::array stayChoices{Seconds(5), Seconds(10), Seconds(60), Seconds(600), Seconds(3600)};
constexpr std::size_t mostChangesListed = 200;
constexpr Seconds longestLeadIn{8};

QTransform toPixelsOf(const media::RecordingTimeline& recording) {
    return QTransform::fromScale(recording.size().width(), recording.size().height());
}

} // namespace

ChangesPane::ChangesPane(Session& session, Thumbnails& thumbnails, PlayerPane& player)
    : m_session(session), m_player(player), m_picker(new widgets::RegionPicker(player.widget().view().annotated())),
      m_camera(comboBox("changesCamera", tr("Camera"))), m_stay(comboBox("changesStay", tr("How long it must stay"))),
      m_order(comboBox("changesOrder", tr("Order"), {tr("Best first"), tr("By time")})),
      m_summary(textLabel({}, "muted")), m_gaps(wrappedLabel({}, "warning")),
      m_read(pushButton(makeAction(this,
                                   {"readForChanges",
                                    tr("Read the footage"),
                                    nullptr,
                                    {},
                                    tr("This is needed once for each video, and leaves its tracks as they are")},
                                   [this] { readFootage(); }))),
      m_list(new ChangeList(session.inventory(), thumbnails)) {
    for (const Seconds stay : stayChoices) {
        m_stay->addItem(tr("Stays %1 or more").arg(roughDuration(stay)));
    }
    m_stay->setCurrentIndex(int(std::ranges::find(stayChoices, m_question.stay) - stayChoices.begin()));
    m_camera->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_camera->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_gaps->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_summary->setObjectName("changesSummary");
    m_gaps->setObjectName("changesGaps");
    setLayout(column({column({row({textLabel(tr("When did this change?"), "heading"), Spring(), m_summary}),
                              row({m_camera, m_stay, m_order}), row({m_gaps, m_read})},
                             paneMargins),
                      horizontalRule(), m_list},
                     {}, 0));
    setFocusProxy(m_list);
    player.widget().addTool(m_picker);

    connect(m_picker, &widgets::RegionPicker::picked, this, &ChangesPane::askAbout);
    connect(m_camera, &QComboBox::textActivated, this, &ChangesPane::openCamera);
    connect(m_stay, &QComboBox::activated, this, [this] { ask(Then::PlayFirst); });
    connect(m_order, &QComboBox::activated, this, [this] { showAnswer(Then::PlayFirst); });
    connect(m_list, &ChangeList::changeChosen, this, &ChangesPane::play);
    connect(m_list, &ChangeList::momentChosen, this,
            [this](const workflows::VideoMoment& moment) { m_player.openAt(moment.video, moment.frame); });
    connect(&player, &PlayerPane::returnPicked, this, [this](int position) {
        if (isVisible()) {
            m_list->setCurrentIndex(m_list->model()->index(position, 0));
        }
    });
    connect(&player.widget(), &widgets::Player::recordingChanged, this, &ChangesPane::followPlayer);
    connect(&session, &Session::archiveChanged, this, [this] { m_question = {}; });
    connect(&session, &Session::footageChanged, this, &ChangesPane::followFootage);
    connect(&session.tasks(), &TaskQueue::busyChanged, this, [this](bool busy) {
        if (!busy && std::exchange(m_isReading, false)) {
            ask(Then::PlayFirst);
        }
    });
    connect(&m_job, &Job::failed, m_list, &ChangeList::setPlaceholder);
    connect(&m_job, &Job::stepped, this, [this](double share) { m_summary->setText(percentText(share)); });
}

void ChangesPane::askAbout(const QRectF& region) {
    if (const media::RecordingTimeline* recording = m_player.widget().playback().recording().get()) {
        m_question.camera = recording->camera().name;
        m_question.box = toPixelsOf(*recording).inverted().mapRect(region) & QRectF(0, 0, 1, 1);
        followPlayer();
        ask(Then::PlayFirst);
    }
}

void ChangesPane::showEvent(QShowEvent* event) {
    if (event->spontaneous()) {
        return;
    }
    m_player.widget().setRestingTool(m_picker);
    followFootage();
    showOnTimeline();
    // The whole picture, and still, to draw on.
    if (const widgets::Playback& playback = m_player.widget().playback(); playback.recording()) {
        const media::VideoFrame place = playback.recording()->locate(playback.position());
        m_player.openAt(place.video.name, place.frame);
    } else {
        openCamera(m_camera->currentText());
    }
}

void ChangesPane::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && window()->isVisible()) {
        m_player.widget().setRestingTool(nullptr);
        emit putAway();
    }
}

void ChangesPane::followFootage() {
    if (isVisible()) {
        m_camera->clear();
        m_camera->addItems(m_session.inventory().cameraNames());
        m_camera->setCurrentText(m_question.camera);
        followPlayer();
        ask(Then::StayPut);
    }
}

void ChangesPane::followPlayer() {
    const media::RecordingTimeline* recording = m_player.widget().playback().recording().get();
    if (recording == nullptr || !isVisible()) {
        return;
    }
    m_camera->setCurrentText(recording->camera().name);
    if (std::exchange(m_question.camera, recording->camera().name) != recording->camera().name) {
        m_question.box = {};
        ask(Then::StayPut);
    }
    m_picker->setRegion(toPixelsOf(*recording).mapRect(m_question.box));
}

// At its end, where whatever was left behind is still to be seen.
void ChangesPane::openCamera(const QString& camera) {
    const Video* latest = nullptr;
    for (const Video& video : m_session.inventory().videos) {
        latest = video.camera == camera && (latest == nullptr || video.start >= latest->start) ? &video : latest;
    }
    if (latest != nullptr) {
        m_player.openAt(latest->name, Frame(std::max(0, latest->frames - 1)));
    }
}

void ChangesPane::ask(Then then) {
    m_question.stay = stayChoices.at(m_stay->currentIndex());
    m_job.abandon();
    // An answer that is only being brought up to date stays in view meanwhile.
    if (then == Then::PlayFirst || m_question.box.isEmpty()) {
        m_answer = {};
        showAnswer(Then::StayPut);
        m_summary->clear();
        m_list->setPlaceholder(m_question.box.isEmpty()
                                   ? tr("Drag a box on the picture, round a bag, a bay or a door, to see when it "
                                        "changed and who was there. Light and passers-by do not count.")
                                   : tr("Looking for changes"));
    }
    if (m_question.box.isEmpty()) {
        return;
    }
    m_job.start(
        [question = m_question, path = m_session.inventory().path](const Progress& progress) {
            return workflows::findChanges(archive::Archive(path), question, mostChangesListed, progress);
        },
        [then, this](workflows::RegionChanges answer) {
            m_answer = std::move(answer);
            showAnswer(then);
        });
}

void ChangesPane::showAnswer(Then then) {
    const bool hasSearched = m_answer.searched > Seconds(0);
    const QString searched = roughDuration(m_answer.searched);
    m_summary->setText(!hasSearched ? QString()
                       : m_answer.found > m_answer.changes.size()
                           ? tr("Best %L1 of %L2, in %3").arg(m_answer.changes.size()).arg(m_answer.found).arg(searched)
                           : tr("%Ln change(s) in %1", nullptr, int(m_answer.found)).arg(searched));
    m_list->setPlaceholder(hasSearched ? tr("Nothing in this box changed and stayed changed.")
                                       : tr("None of this camera's footage could be searched."));
    m_gaps->setText(m_answer.gaps().join(u' '));
    m_gaps->setHidden(m_gaps->text().isEmpty());
    m_read->setVisible(!m_answer.unread.isEmpty() && m_session.isWritable() && !m_isReading);

    std::vector<workflows::RegionChange> changes = m_answer.changes;
    if (m_order->currentIndex() == 1) {
        std::ranges::sort(changes, {}, &workflows::RegionChange::positionInTime);
    }
    if (then == Then::PlayFirst || !std::ranges::equal(changes, m_list->changes())) {
        m_list->setChanges(std::move(changes));
    }
    showOnTimeline();
    if (then == Then::PlayFirst) {
        m_list->setCurrentIndex(m_list->model()->index(0, 0));
    }
}

void ChangesPane::showOnTimeline() {
    if (isVisible()) {
        std::vector<Return> moments;
        std::ranges::transform(m_list->changes(), std::back_inserter(moments),
                               std::bind_front(&ChangesPane::momentOf, this));
        m_player.setReturns(moments);
    }
}

void ChangesPane::play(const workflows::RegionChange& change) {
    if (isVisible()) {
        const Return moment = momentOf(change);
        media::NodeColours colours;
        for (const NodeMatch& person : moment.nodes) {
            colours[person.node] = widgets::colourOf(Kind::Person);
        }
        m_player.play(moment, colours);
    }
}

/// It has no box, so that the player does not zoom away from the rest of the picture.
Return ChangesPane::momentOf(const workflows::RegionChange& change) const {
    const Video* video = m_session.inventory().video(change.at.video);
    if (video == nullptr) {
        return {};
    }
    const Frame earliest = video->frameAt(video->timeOf(change.at.frame) - longestLeadIn);
    const Frame first = change.before.video == video->name ? std::max(earliest, change.before.frame) : earliest;
    const Frame last = change.after.video == video->name ? change.after.frame : Frame(video->frames - 1);
    Return moment{.score = change.score, .volume = {video->name, {std::min(first, last), last}}};
    for (const workflows::Bystander& person : change.people) {
        moment.nodes.push_back({NodeId(std::ssize(moment.nodes) + 1),
                                person.track,
                                person.moment.video,
                                person.track,
                                person.moment.frame,
                                person.box,
                                {person.tracklet}});
    }
    return moment;
}

void ChangesPane::readFootage() {
    m_read->hide();
    m_isReading = true;
    m_session.tasks().add(
        tr("Reading the footage for changes"),
        [path = m_session.inventory().path, videos = m_answer.unread](const Progress& progress) {
            workflows::addSceneHistories(path, videos, progress);
        },
        [] {});
}

} // namespace stakeout::ui
