#include "media/footage.h"

#include "media/path_reading.h"
#include "media/sha256.h"
#include "media/start_time.h"

#include <QDir>

namespace stakeout::media {

Footage::Footage(const QString& path, std::optional<double> fps, const Progress& progress)
    : m_path(QDir::cleanPath(QFileInfo(path).absoluteFilePath())), m_index(cachedFrameIndex(m_path, progress)),
      m_fps(m_index->fps > 0 ? m_index->fps : fps.value_or(0)) {
    if (!(m_fps > 0)) {
        throw RateNeeded(Text::tr("%1 has no timestamps. Give its frame rate (--fps).").arg(path));
    }
}

Frame Footage::keyFrameBefore(Frame frame) const {
    return m_index->keys[m_index->keyBefore(frame)].frame;
}

QStringList Footage::notices() const {
    QStringList sentences;
    if (m_index->missing > Seconds(0)) {
        sentences << Text::tr("%1 is cut off or damaged: %2 s are missing. What decodes is kept.")
                         .arg(m_path, QString::number(m_index->missing.count(), 'f', 1));
    } else if (m_index->damaged) {
        sentences << Text::tr("%1 is damaged. What decodes is kept.").arg(m_path);
    }
    if (m_index->clockJumps > 0) {
        sentences << Text::tr("The timestamps of %1 have jumps (%2). Time is counted straight on across them.")
                         .arg(m_path, QString::number(m_index->clockJumps));
    }
    return sentences;
}

Video Footage::describe(const QString& timeZone) const {
    return describe(timeZone, readPaths({stemOf(m_path)}).paths.front().time);
}

Video Footage::describe(const QString& timeZone, std::optional<ClockReading> named) const {
    Video video{.fps = m_fps, .width = size().width(), .height = size().height(), .frames = frames(), .path = m_path};
    if (!m_index->times.empty()) {
        video.frameTimes = {m_index, &m_index->times};
    }
    findStart(video, {m_index->stamped, m_index->created, named}, timeZone);
    return video;
}

bool hasVideoSuffix(const QString& path) {
    static const QStringList suffixes =
        QStringLiteral("264 265 3gp asf avi dav dv flv h264 h265 hevc ifv ivf m2t m2ts m2v m4v mjpeg mjpg mkv mov mp4 "
                       "mpeg mpg mts mxf nut ogv ps ts vob webm wmv y4m")
            .split(u' ');
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QByteArray footageSha256(const QString& path, const Progress& progress) {
    Sha256 hash;
    const QStringList files = QFileInfo(path).isDir() ? imagesIn(path) : QStringList{path};
    const QString activity = Text::tr("Hashing %1").arg(QFileInfo(path).fileName());
    std::vector<char> buffer(1 << 20);
    for (qsizetype done = 0; done < files.size(); ++done) {
        QFile file(files[done]);
        qint64 count = QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? 0 : -1;
        while (count >= 0 && (count = file.read(buffer.data(), std::ssize(buffer))) > 0) {
            hash.add({buffer.data(), count});
            progress.step((double(done) + double(file.pos()) / double(file.size())) / double(files.size()), activity);
        }
        if (count < 0) {
            throw Error(Text::tr("%1 cannot be read. Check that it is there, and its permissions.").arg(files[done]));
        }
    }
    return hash.result();
}

} // namespace stakeout::media
