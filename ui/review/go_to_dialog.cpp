#include "ui/review/go_to_dialog.h"

#include "widgets/style/theme.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace stakeout {
namespace {

bool hasClock(const Reel& reel) {
    return reel.clockAt(Frame(0)).isValid();
}

/// What the camera's clock reads or, without one, the time from the start. It is held as UTC, so that the zone of
/// this computer plays no part.
QDateTime readingAt(const Reel& reel, Frame frame) {
    const QDateTime clock = reel.clockAt(frame);
    return clock.isValid()
               ? QDateTime(clock.date(), clock.time(), Qt::UTC)
               : QDateTime(QDate(2000, 1, 1), QTime(0, 0), Qt::UTC).addMSecs(qint64(reel.timeOf(frame).count() * 1000));
}

/// The frame nearest to a reading, and how far from it that is.
std::pair<Seconds, Frame> nearestTo(const Reel& reel, const QDateTime& reading) {
    const std::vector<Frame>& cuts = reel.cuts();
    const auto after = std::ranges::upper_bound(cuts, reading, {}, [&](Frame cut) { return readingAt(reel, cut); });
    const Frame cut = after == cuts.begin() ? cuts.front() : after[-1];
    const Frame frame = reel.shifted(cut, std::chrono::milliseconds(readingAt(reel, cut).msecsTo(reading)));
    return {std::chrono::milliseconds(std::abs(readingAt(reel, frame).msecsTo(reading))), frame};
}

} // namespace

GoToDialog::GoToDialog(std::vector<std::shared_ptr<const Reel>> reels, QWidget* parent)
    : QDialog(parent), m_reels(std::move(reels)), m_camera(new QComboBox), m_recording(new QComboBox),
      m_time(new QDateTimeEdit), m_outcome(new QLabel) {
    setWindowTitle(tr("Go to a camera and time"));
    setMinimumWidth(440);
    m_time->setTimeSpec(Qt::UTC);
    m_outcome->setTextFormat(Qt::PlainText);
    m_outcome->setWordWrap(true);
    m_outcome->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_outcome->setAlignment(Qt::AlignTop);
    setRole(m_outcome, "muted");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_open = buttons->addButton(tr("Open"), QDialogButtonBox::AcceptRole);
    setRole(m_open, "primary");
    auto* form = new QFormLayout(this);
    for (const auto& [label, field] : std::initializer_list<std::pair<QString, QWidget*>>{
             {tr("Camera"), m_camera}, {tr("Recording"), m_recording}, {tr("Time"), m_time}}) {
        field->setAccessibleName(label);
        form->addRow(label, field);
    }
    form->addRow(QString(), m_outcome);
    form->addRow(buttons);

    QStringList cameras;
    for (const auto& reel : m_reels) {
        cameras << reel->camera().name;
    }
    cameras.removeDuplicates();
    m_camera->addItems(cameras);
    listRecordings();
    connect(m_camera, &QComboBox::currentIndexChanged, this, &GoToDialog::listRecordings);
    connect(m_recording, &QComboBox::activated, this, [this] { showTime(*currentReel(), Frame(0)); });
    connect(m_time, &QDateTimeEdit::dateTimeChanged, this, &GoToDialog::findTime);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        const ReelPlace place = currentReel()->locate(m_frame);
        emit chosen(place.video.name, place.frame);
        accept();
    });
}

void GoToDialog::startFrom(const Reel& reel, Frame frame) {
    const ReelPlace place = reel.locate(frame);
    for (int i = 0; i < std::ssize(m_reels); ++i) {
        if (const std::optional<Frame> found = m_reels[i]->find(place.video.name, place.frame)) {
            m_camera->setCurrentText(m_reels[i]->camera().name);
            m_recording->setCurrentIndex(m_recording->findData(i));
            showTime(*m_reels[i], *found);
        }
    }
}

const Reel* GoToDialog::currentReel() const {
    return m_recording->currentIndex() >= 0 ? m_reels[m_recording->currentData().toInt()].get() : nullptr;
}

void GoToDialog::listRecordings() {
    const Reel* last = currentReel();
    m_recording->clear();
    for (int i = 0; i < std::ssize(m_reels); ++i) {
        const Reel& reel = *m_reels[i];
        if (reel.camera().name == m_camera->currentText()) {
            const QString start = hasClock(reel) ? readingAt(reel, Frame(0)).toString(u"yyyy-MM-dd HH:mm:ss")
                                                 : reel.locate(Frame(0)).video.name;
            m_recording->addItem(tr("%1, for %2").arg(start, elapsedText(reel.timeOf(reel.whole().last + 1))), i);
        }
    }
    const Reel* reel = currentReel();
    m_open->setEnabled(reel != nullptr);
    if (reel == nullptr) {
        m_outcome->setText(tr("This archive has no videos yet."));
    } else if (last != nullptr && hasClock(*last) && hasClock(*reel)) {
        // The same moment from another camera.
        findTime();
    } else {
        showTime(*reel, Frame(0));
    }
}

void GoToDialog::showTime(const Reel& reel, Frame frame) {
    const QSignalBlocker quiet(m_time);
    m_time->setDisplayFormat(hasClock(reel) ? QStringLiteral("yyyy-MM-dd HH:mm:ss") : QStringLiteral("HH:mm:ss"));
    m_time->clearMinimumDateTime();
    m_time->clearMaximumDateTime();
    m_time->setDateTime(readingAt(reel, frame));
    findTime();
}

void GoToDialog::findTime() {
    const Reel* current = currentReel();
    if (current == nullptr) {
        return;
    }
    std::pair<Seconds, Frame> best = nearestTo(*current, m_time->dateTime());
    for (int row = 0; row < m_recording->count() && hasClock(*current); ++row) {
        const Reel& reel = *m_reels[m_recording->itemData(row).toInt()];
        if (const auto candidate = nearestTo(reel, m_time->dateTime());
            hasClock(reel) && candidate.first < best.first) {
            best = candidate;
            m_recording->setCurrentIndex(row);
        }
    }
    m_frame = best.second;
    const auto [video, frame] = currentReel()->locate(m_frame);
    m_outcome->setText(
        best.first > Seconds(1)
            ? tr("Nothing was recorded then. The nearest footage is at %1.").arg(currentReel()->timeText(m_frame))
            : tr("%1, %2 from its start").arg(video.name, elapsedText(video.timeOf(frame))));
}

} // namespace stakeout
