#include "widgets/video/companion_view.h"

#include "widgets/style/icons.h"
#include "widgets/style/theme.h"
#include "widgets/video/video_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QToolButton>

namespace stakeout::widgets {

CompanionView::CompanionView(const Playback& leader, QWidget* parent)
    : QWidget(parent), m_leader(leader), m_source(new QComboBox), m_shift(new QDoubleSpinBox), m_time(new QLabel),
      m_view(new VideoView) {
    m_source->setObjectName("companionSource");
    m_source->setAccessibleName(tr("Camera"));
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_source->setMinimumContentsLength(8);
    m_shift->setObjectName("companionShift");
    m_shift->setRange(-3600, 3600);
    m_shift->setDecimals(1);
    m_shift->setSingleStep(0.2);
    m_shift->setSuffix(tr(" s"));
    m_shift->setAccessibleName(tr("Shift"));
    m_shift->setToolTip(tr("Show this camera so much later, where the clocks differ"));
    m_time->setTextFormat(Qt::PlainText);
    m_time->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setRole(m_time, "caption");
    m_view->setMinimumSize(160, 90);
    auto* close = new QToolButton;
    close->setIcon(themedIcon(QStringLiteral("close")));
    close->setToolTip(tr("Close this camera"));
    close->setAccessibleName(close->toolTip());

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 3, 2, 3);
    bar->setSpacing(4);
    bar->addWidget(m_source, 1);
    bar->addWidget(m_shift);
    bar->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_time);
    layout->addWidget(m_view, 1);

    connect(close, &QToolButton::clicked, this, &CompanionView::closed);
    connect(m_source, &QComboBox::activated, this, [this] {
        m_shift->setValue(0);
        keepInStep();
    });
    connect(m_shift, &QDoubleSpinBox::valueChanged, this, &CompanionView::keepInStep);
    connect(&leader, &Playback::moved, this, &CompanionView::keepInStep);
    connect(&leader, &Playback::rateChanged, this, &CompanionView::keepInStep);
    connect(m_view, &VideoView::framingChanged, &m_playback, &Playback::setFraming);
    connect(&m_playback, &Playback::shown, this, [this](const media::AnnotatedFrame& annotated) {
        m_time->setText(m_playback.recording()->timeText(annotated.frame));
        m_view->setAnnotatedFrame(annotated, source() + "  ·  " + m_time->text(), false);
    });
}

QString CompanionView::sourceOf(const media::RecordingTimeline& recording) {
    const Video& first = recording.locate(Frame(0)).video;
    return first.start || first.name == first.camera ? first.camera : first.camera + "  ·  " + first.name;
}

QString CompanionView::source() const {
    return m_source->currentText();
}

void CompanionView::setRecordings(const Recordings& recordings, const media::TrackLoader& loadTracks) {
    const QString chosen = source();
    m_loadTracks = loadTracks;
    m_recordings.clear();
    m_source->clear();
    for (const auto& recording : recordings) {
        Recordings& own = m_recordings[sourceOf(*recording)];
        if (own.empty()) {
            m_source->addItem(sourceOf(*recording));
        }
        own.push_back(recording);
    }
    m_source->setCurrentText(chosen);
    keepInStep();
}

void CompanionView::chooseAnother(const QStringList& taken) {
    QStringList others;
    for (int i = 0; i < m_source->count(); ++i) {
        others << m_source->itemText(i);
    }
    others.removeIf([&](const QString& other) { return taken.contains(other); });
    const auto recording =
        std::ranges::find_if(others, [this](const QString& other) { return placeIn(other).first != nullptr; });
    m_source->setCurrentText(recording != others.end() ? *recording : others.value(0));
    m_shift->setValue(0);
    keepInStep();
}

void CompanionView::changePlaceWith(const QString& source) {
    m_source->setCurrentText(source);
    m_shift->setValue(-m_shift->value());
    keepInStep();
}

std::pair<std::shared_ptr<const media::RecordingTimeline>, Frame> CompanionView::placeIn(const QString& source) const {
    const media::RecordingTimeline* leader = m_leader.recording().get();
    if (leader == nullptr) {
        return {};
    }
    const QDateTime now = leader->clockAt(m_leader.position());
    for (const auto& recording : m_recordings.value(source)) {
        const QDateTime start = recording->clockAt(Frame(0));
        const Seconds time =
            Seconds(m_shift->value()) + (now.isValid() && start.isValid() ? Seconds(double(start.msecsTo(now)) / 1000)
                                                                          : leader->timeOf(m_leader.position()));
        // Before the start, after the end, and in a pause, the nearest frame is of another moment.
        const Frame frame = recording->frameAt(time);
        const Seconds slack(std::max(1.0, 1 / recording->locate(frame).video.fps));
        if (std::chrono::abs(recording->timeOf(frame) - time) <= slack) {
            return {recording, frame};
        }
    }
    return {};
}

void CompanionView::keepInStep() {
    const auto [recording, frame] = isVisible() ? placeIn(source()) : decltype(placeIn({}))();
    const bool isAnother = recording != m_playback.recording();
    if (isAnother) {
        m_playback.open(recording, m_loadTracks, {});
    }
    if (!recording) {
        m_time->clear();
        m_view->showMessage(m_leader.recording() ? tr("No footage at this moment.") : QString());
    } else if (isAnother || frame != m_playback.position()) {
        if (isAnother) {
            m_view->setScene(recording->size(), {});
        }
        m_playback.seek(frame);
    }
}

void CompanionView::showEvent(QShowEvent*) {
    keepInStep();
}

} // namespace stakeout::widgets
