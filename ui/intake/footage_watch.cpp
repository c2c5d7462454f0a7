#include "ui/intake/footage_watch.h"

#include "ui/common/controls.h"
#include "ui/session/session.h"

#include <QCryptographicHash>
#include <QSettings>

namespace stakeout::ui {
namespace {

QVariantMap settingsOfWatch(const QStringList& paths, const workflows::IngestOptions& options) {
    QVariantMap names;
    for (const auto& [found, name] : options.cameraNames) {
        names[found] = name;
    }
    return {{"paths", paths},
            {"detector", options.detector},
            {"camera", options.camera},
            {"timeZone", options.timeZone},
            {"pattern", options.pattern},
            {"fps", options.fps.value_or(0)},
            {"cameraNames", names}};
}

workflows::IngestOptions optionsOfWatch(const QVariantMap& settings) {
    workflows::IngestOptions options{.detector = settings["detector"].toString(),
                                     .camera = settings["camera"].toString(),
                                     .timeZone = settings["timeZone"].toString(),
                                     .pattern = settings["pattern"].toString()};
    if (const double fps = settings["fps"].toDouble(); fps > 0) {
        options.fps = fps;
    }
    for (const auto& [found, name] : settings["cameraNames"].toMap().toStdMap()) {
        options.cameraNames[found] = name.toString();
    }
    return options;
}

} // namespace

FootageWatch::FootageWatch(Session& session)
    : m_session(session), m_action(makeAction(this, {"watchFolder", tr("&Watch a recorder's folder")})) {
    m_action->setCheckable(true);
    connect(m_action, &QAction::triggered, this, [this](bool wanted) {
        m_action->setChecked(false);
        if (wanted) {
            emit folderWanted();
        } else {
            QSettings().remove(settingsKey());
            stop();
            emit m_session.noticed(tr("New files are no longer added."));
        }
    });
    connect(&m_job, &Job::noticed, &session, &Session::noticed);
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_action->setChecked(false);
        emit m_session.failed(message);
    });
    connect(&session, &Session::archiveChanged, this, &FootageWatch::resume);
}

void FootageWatch::start(const QStringList& paths, const workflows::IngestOptions& options) {
    QSettings().setValue(settingsKey(), settingsOfWatch(paths, options));
    resume();
}

void FootageWatch::setRate(double fps) {
    if (QVariantMap settings = QSettings().value(settingsKey()).toMap(); !settings.isEmpty()) {
        settings["fps"] = fps;
        QSettings().setValue(settingsKey(), settings);
        resume();
    }
}

QString FootageWatch::settingsKey() const {
    return "watches/" +
           QCryptographicHash::hash(m_session.inventory().path.toUtf8(), QCryptographicHash::Sha256).toHex();
}

void FootageWatch::stop() {
    m_job.abandon();
    m_newReturns.clear();
    emit m_session.newReturnsCounted(m_newReturns);
}

// A recorder finishes a file every few seconds, which alone is not worth a notice.
void FootageWatch::tell(const workflows::WatchNews& news) {
    if (std::exchange(m_newReturns, news.newReturns) != news.newReturns ||
        news.report.count(workflows::IngestedFile::Outcome::Failed) > 0) {
        emit m_session.noticed(news.summary());
    }
    emit m_session.newReturnsCounted(m_newReturns);
}

void FootageWatch::resume() {
    stop();
    const QVariantMap settings = m_session.isWritable() ? QSettings().value(settingsKey()).toMap() : QVariantMap();
    m_action->setChecked(!settings.isEmpty());
    m_action->setEnabled(!m_session.inventory().isReadOnly);
    if (settings.isEmpty()) {
        return;
    }
    m_job.start(
        [this, settings, archive = m_session.inventory().path](const Progress& progress) {
            const auto post = [&](const workflows::WatchNews& news) {
                m_job.post(progress, [this, news] { tell(news); });
            };
            workflows::watchFootage(archive, settings["paths"].toStringList(), optionsOfWatch(settings), post,
                                    progress);
        },
        [] {});
}

} // namespace stakeout::ui
