#include "ui/review/go_to_dialog.h"

#include "widgets/style/theme.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace stakeout::ui {
namespace {

bool hasClock(const media::RecordingTimeline& recording) {
    return recording.clockAt(Frame(0)).isValid();
}

/// What the camera's clock reads or, without one, the time from the start. It is held as UTC, so that the zone of
/// this computer plays no part.
QDateTime readingAt(const media::RecordingTimeline& recording, Frame frame) {
    const QDateTime clock = recording.clockAt(frame);
    return clock.isValid() ? QDateTime(clock.date(), clock.time(), Qt::UTC)
                           : QDateTime(QDate(2000, 1, 1), QTime(0, 0), Qt::UTC)
                                 .addMSecs(qint64(recording.timeOf(frame).count() * 1000));
}

/// The frame nearest to a reading, and how far from it that is.
std::pair<Seconds, Frame> nearestTo(const media::RecordingTimeline& recording, const QDateTime& reading) {
    const std::vector<Frame>& cuts = recording.cuts();
    const auto after =
        std::ranges::upper_bound(cuts, reading, {}, [&](Frame cut) { return readingAt(recording, cut); });
    const Frame cut = after == cuts.begin() ? cuts.front() : after[-1];
    const Frame frame = recording.shifted(cut, std::chrono::milliseconds(readingAt(recording, cut).msecsTo(reading)));
    return {std::chrono::milliseconds(std::abs(readingAt(recording, frame).msecsTo(reading))), frame};
}

} // namespace

GoToDialog::GoToDialog(std::vector<std::shared_ptr<const media::RecordingTimeline>> timelines, QWidget* parent)
    : QDialog(parent), m_timelines(std::move(timelines)), m_camera(new QComboBox), m_recording(new QComboBox),
      m_time(new QDateTimeEdit), m_outcome(new QLabel) {
    setWindowTitle(tr("Go to a camera and time"));
    setMinimumWidth(440);
    m_time->setTimeSpec(Qt::UTC);
    m_outcome->setTextFormat(Qt::PlainText);
    m_outcome->setWordWrap(true);
    m_outcome->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_outcome->setAlignment(Qt::AlignTop);
    widgets::setRole(m_outcome, "muted");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_open = buttons->addButton(tr("Open"), QDialogButtonBox::AcceptRole);
    widgets::setRole(m_open, "primary");
    auto* form = new QFormLayout(this);
    for (const auto& [label, field] : std::initializer_list<std::pair<QString, QWidget*>>{
             {tr("Camera"), m_camera}, {tr("Recording"), m_recording}, {tr("Time"), m_time}}) {
        field->setAccessibleName(label);
        form->addRow(label, field);
    }
    form->addRow(QString(), m_outcome);
    form->addRow(buttons);

    QStringList cameras;
    for (const auto& recording : m_timelines) {
        cameras << recording->camera().name;
    }
    cameras.removeDuplicates();
    m_camera->addItems(cameras);
    listRecordings();
    connect(m_camera, &QComboBox::currentIndexChanged, this, &GoToDialog::listRecordings);
    connect(m_recording, &QComboBox::activated, this, [this] { showTime(*currentRecording(), Frame(0)); });
    connect(m_time, &QDateTimeEdit::dateTimeChanged, this, &GoToDialog::findTime);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        const media::VideoFrame place = currentRecording()->locate(m_frame);
        emit chosen(place.video.name, place.frame);
        accept();
    });
}

void GoToDialog::startFrom(const media::RecordingTimeline& recording, Frame frame) {
    const media::VideoFrame place = recording.locate(frame);
    for (int i = 0; i < std::ssize(m_timelines); ++i) {
        if (const std::optional<Frame> found = m_timelines[i]->find(place.video.name, place.frame)) {
            m_camera->setCurrentText(m_timelines[i]->camera().name);
            m_recording->setCurrentIndex(m_recording->findData(i));
            showTime(*m_timelines[i], *found);
        }
    }
}

const media::RecordingTimeline* GoToDialog::currentRecording() const {
    return m_recording->currentIndex() >= 0 ? m_timelines[m_recording->currentData().toInt()].get() : nullptr;
}

void GoToDialog::listRecordings() {
    const media::RecordingTimeline* last = currentRecording();
    m_recording->clear();
    for (int i = 0; i < std::ssize(m_timelines); ++i) {
        const media::RecordingTimeline& recording = *m_timelines[i];
        if (recording.camera().name == m_camera->currentText()) {
            const QString start = hasClock(recording) ? readingAt(recording, Frame(0)).toString(u"yyyy-MM-dd HH:mm:ss")
                                                      : recording.locate(Frame(0)).video.name;
            m_recording->addItem(
                tr("%1, for %2").arg(start, media::elapsedText(recording.timeOf(recording.whole().last + 1))), i);
        }
    }
    const media::RecordingTimeline* recording = currentRecording();
    m_open->setEnabled(recording != nullptr);
    if (recording == nullptr) {
        m_outcome->setText(tr("This archive has no videos yet."));
    } else if (last != nullptr && hasClock(*last) && hasClock(*recording)) {
        // The same moment from another camera.
        findTime();
    } else {
        showTime(*recording, Frame(0));
    }
}

void GoToDialog::showTime(const media::RecordingTimeline& recording, Frame frame) {
    const QSignalBlocker quiet(m_time);
    m_time->setDisplayFormat(hasClock(recording) ? QStringLiteral("yyyy-MM-dd HH:mm:ss") : QStringLiteral("HH:mm:ss"));
    m_time->clearMinimumDateTime();
    m_time->clearMaximumDateTime();
    m_time->setDateTime(readingAt(recording, frame));
    findTime();
}

void GoToDialog::findTime() {
    const media::RecordingTimeline* current = currentRecording();
    if (current == nullptr) {
        return;
    }
    std::pair<Seconds, Frame> best = nearestTo(*current, m_time->dateTime());
    for (int row = 0; row < m_recording->count() && hasClock(*current); ++row) {
        const media::RecordingTimeline& recording = *m_timelines[m_recording->itemData(row).toInt()];
        if (const auto candidate = nearestTo(recording, m_time->dateTime());
            hasClock(recording) && candidate.first < best.first) {
            best = candidate;
            m_recording->setCurrentIndex(row);
        }
    }
    m_frame = best.second;
    const auto [video, frame] = currentRecording()->locate(m_frame);
    m_outcome->setText(
        best.first > Seconds(1)
            ? tr("Nothing was recorded then. The nearest footage is at %1.").arg(currentRecording()->timeText(m_frame))
            : tr("%1, %2 from its start").arg(video.name, media::elapsedText(video.timeOf(frame))));
}

} // namespace stakeout::ui
