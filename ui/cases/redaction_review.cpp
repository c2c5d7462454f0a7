#include "ui/cases/redaction_review.h"

#include "media/redaction.h"
#include "ui/cases/case_book.h"
#include "ui/common/controls.h"
#include "ui/common/wording.h"
#include "ui/review/player_pane.h"
#include "ui/session/session.h"
#include "widgets/style/icons.h"
#include "widgets/video/player.h"
#include "widgets/video/redaction_picker.h"
#include "widgets/video/video_view.h"
#include "workflows/author.h"
#include "workflows/timeline_cache.h"

#include <QComboBox>
#include <QPushButton>

namespace stakeout::ui {

RedactionReview::RedactionReview(const Session& session, CaseBook& book, PlayerPane& player)
    : m_session(session), m_book(book), m_player(player),
      m_picker(new widgets::RedactionPicker(player.widget().view().annotated())),
      m_switch(chipButton("reviewRedaction", tr("Redaction"), widgets::themedIcon("eye-off"),
                          tr("See this item as a redacted export would show it"))),
      m_state(textLabel({}, "muted")),
      m_hint(
          wrappedLabel(tr("Click someone to show or hide them. Drag a box over anyone who was missed, and click it to "
                          "take it away."),
                       "muted")),
      m_regionTime(
          comboBox("regionTime", tr("How long a box covers"), {tr("Boxes last throughout"), tr("Boxes last 2 s")})),
      m_approve(pushButton(
          makeAction(
              this,
              {"approveRedaction", tr("Looks right"), nullptr, {}, tr("Nobody else can be recognised in this item")},
              [this] { approve(); }),
          "primary")) {
    m_state->setObjectName("redactionState");
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* bar = row({m_switch, m_state, m_regionTime, m_approve});
    bar->setStretch(1, 1);
    setLayout(column({bar, m_hint}));
    player.widget().addTool(m_picker);
    connectPicker();
    connect(m_switch, &QToolButton::toggled, this, &RedactionReview::switchTo);
    connect(&book, &CaseBook::changed, this, &RedactionReview::plan);
    connect(&book, &CaseBook::currentChanged, this, &RedactionReview::plan);
    connect(&session, &Session::footageChanged, this, [this] {
        m_plan = {};
        plan();
    });
    connect(&player.widget().playback(), &widgets::Playback::shown, this, [this] {
        m_approve->setEnabled(m_session.isWritable() && m_plan.redaction &&
                              m_player.widget().playback().highlight().redaction == m_plan.redaction);
    });
    connect(&m_job, &Job::stepped, this,
            [this](double share) { m_state->setText(tr("Finding what to hide… %1").arg(percentText(share))); });
    connect(&m_job, &Job::failed, &session, &Session::failed);
    connect(&m_job, &Job::failed, this, &RedactionReview::stop);
    showState();
}

void RedactionReview::connectPicker() {
    const auto edit = [this](const CaseBook::ItemEdit& change) {
        if (isInPlayer()) {
            m_book.editCurrent(change);
        }
    };
    connect(m_picker, &widgets::RedactionPicker::showingChanged, this, [edit](TrackletId tracklet, bool isShown) {
        edit([=](const archive::Archive& archive, CaseItem& item) {
            workflows::setShown(archive, item, tracklet, isShown);
        });
    });
    connect(m_picker, &widgets::RedactionPicker::regionClicked, this, [edit, this](int position) {
        if (isInPlayer() && position < std::ssize(m_book.currentEntry()->item.covers)) {
            edit([cover = m_book.currentEntry()->item.covers[position]](const archive::Archive&, CaseItem& item) {
                std::erase(item.covers, cover);
            });
        }
    });
    connect(m_picker, &widgets::RedactionPicker::regionDrawn, this, &RedactionReview::cover);
}

void RedactionReview::start(std::function<void()> whenDone) {
    m_book.setCurrent(m_book.nextUnreviewed());
    m_switch->setChecked(true);
    m_whenDone = std::move(whenDone);
}

void RedactionReview::stop() {
    m_switch->setChecked(false);
}

bool RedactionReview::isOn() const {
    return m_switch->isChecked();
}

void RedactionReview::switchTo(bool on) {
    m_player.widget().setRestingTool(on ? m_picker : nullptr);
    m_whenDone = {};
    m_job.abandon();
    m_plan = {};
    plan();
    emit redactionChanged();
}

void RedactionReview::plan() {
    const workflows::CaseEntry* entry = m_book.currentEntry();
    if (entry == nullptr) {
        stop();
    } else if (isOn() && (m_plan.item != entry->item.id || m_plan.state != entry->state)) {
        const Plan earlier = m_plan.item == entry->item.id ? m_plan : Plan();
        m_plan = {entry->item.id, entry->state, earlier.recording, earlier.motion};
        m_approve->setEnabled(false);
        if (!earlier.recording) {
            m_picker->setChoice({}, {});
        }
        const auto work = [plan = m_plan, entry = *entry, path = m_session.inventory().path](const Progress& progress) {
            const auto timelines = std::make_shared<workflows::TimelineCache>(path);
            Plan made = plan;
            made.recording = timelines->timelineOf(entry.found.volume.video);
            if (const FrameSpan span = workflows::spanOfEntry(entry, *made.recording);
                !made.motion || made.motion->span != span) {
                made.motion = std::make_shared<const workflows::SceneMotion>(
                    workflows::measureMotion(made.recording, timelines->trackLoader(), span, progress));
            }
            made.redaction =
                workflows::planRedaction(*made.recording, timelines->trackLoader(), *made.motion, entry.choice);
            return made;
        };
        m_job.start(work, [choice = entry->choice, this](Plan made) { adopt(std::move(made), choice); });
    }
    showState();
}

void RedactionReview::adopt(Plan plan, const workflows::RedactionChoice& choice) {
    m_plan = std::move(plan);
    std::vector<TrackletId> shown;
    std::ranges::transform(choice.shown, std::back_inserter(shown), &workflows::ShownTrack::tracklet);
    std::vector<widgets::RedactionPicker::Region> regions;
    std::ranges::transform(choice.covers, std::back_inserter(regions), [this](const Volume& cover) {
        return widgets::RedactionPicker::Region{
            m_plan.recording->spanOf({.volume = cover}).value_or(FrameSpan{Frame(-1), Frame(-1)}),
            media::rectOf(cover.box)};
    });
    m_picker->setChoice(std::move(shown), std::move(regions));
    showState();
    emit redactionChanged();
}

void RedactionReview::showState() {
    const workflows::CaseEntry* entry = m_book.currentEntry();
    for (QWidget* control : std::initializer_list<QWidget*>{m_hint, m_regionTime, m_approve}) {
        control->setVisible(isOn());
    }
    if (entry != nullptr && isOn() && !m_plan.redaction) {
        m_state->setText(tr("Finding what to hide… %1").arg(QString()));
    } else if (entry != nullptr && entry->isReviewed()) {
        m_state->setText(tr("Reviewed by %1").arg(entry->item.reviewer));
    } else {
        m_state->setText(entry == nullptr                 ? QString()
                         : entry->item.reviewer.isEmpty() ? tr("Not reviewed")
                                                          : tr("Changed since it was reviewed"));
    }
}

bool RedactionReview::isInPlayer() const {
    const workflows::CaseEntry* entry = m_book.currentEntry();
    return entry != nullptr && m_plan.item == entry->item.id && m_plan.recording &&
           m_player.widget().playback().highlight().redaction;
}

void RedactionReview::cover(const QRectF& region) {
    if (!isInPlayer()) {
        return;
    }
    const Box box{region.x(), region.y(), region.width(), region.height()};
    const Frame frame = m_player.widget().view().annotated().frame;
    const std::vector<Volume> brief =
        m_plan.recording->volumesOf(m_plan.recording->widened({frame, frame}, Seconds(1)), box);
    m_book.editCurrent(
        [=, isBrief = m_regionTime->currentIndex() == 1](const archive::Archive& archive, CaseItem& item) {
            if (isBrief) {
                item.covers.insert(item.covers.end(), brief.begin(), brief.end());
            } else {
                workflows::coverThroughout(archive, item, box);
            }
        });
}

void RedactionReview::approve() {
    const auto sign = [state = m_plan.state](const archive::Archive&, CaseItem& item) {
        item.reviewer = workflows::currentAuthor();
        item.reviewedState = state;
    };
    m_book.editCurrent(sign, [this] {
        if (const int next = m_book.nextUnreviewed(); next >= 0) {
            m_book.setCurrent(next);
        } else if (m_whenDone) {
            std::exchange(m_whenDone, {})();
        }
    });
}

} // namespace stakeout::ui
