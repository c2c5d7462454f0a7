#include "app/command.h"
#include "app/console.h"
#include "archive/archive.h"
#include "workflows/region_changes.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonObject>

namespace stakeout::app {
namespace {

class ChangesCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive."));
        arguments.add("camera", m_question.camera, Text::tr("The camera's name."));
        arguments.add("--box", m_box, Text::tr("Left, top, width and height, from 0 to 1: such as 0.6,0.7,0.1,0.15."));
        arguments.add("--stay", m_stay, 2, 86'400,
                      Text::tr("For how many seconds the box must look different. The default is 10."));
        arguments.add("--top", m_top, 1, 1'000'000, Text::tr("How many changes. The default is 100."));
        arguments.add(
            "--update", m_update,
            Text::tr("First read the footage of videos that were imported, or ingested by an earlier release."));
        arguments.add("--json", m_json, Text::tr("Print JSON."));
    }

    int run() override {
        m_question.box = box();
        m_question.stay = m_stay ? Seconds(*m_stay) : m_question.stay;
        const archive::Archive archive(m_archive);
        const Progress progress = consoleProgress();
        if (const QStringList unread =
                m_update ? workflows::findChanges(archive, m_question, 0, progress).unread : QStringList();
            !unread.isEmpty()) {
            workflows::addSceneHistories(m_archive, unread, progress);
        }
        QElapsedTimer clock;
        clock.start();
        const workflows::RegionChanges answer = workflows::findChanges(archive, m_question, m_top, progress);
        QStringList gaps = answer.gaps();
        if (!answer.unread.isEmpty() && !m_update) {
            gaps.insert(1, Text::tr("Give --update to read their footage, once."));
        }
        if (answer.searched == Seconds(0) && !gaps.isEmpty()) {
            throw Error(gaps.join(u' '));
        }
        m_json ? printJson(jsonOf(archive, answer, double(clock.nsecsElapsed()) / 1e6)) : print(archive, answer);
        if (!gaps.isEmpty()) {
            printNotice(gaps.join(u' '));
        }
        return 0;
    }

private:
    QRectF box() const {
        std::vector<double> numbers;
        for (const QString& text : m_box.split(u',')) {
            bool isNumber = false;
            const double number = text.toDouble(&isNumber);
            numbers.push_back(isNumber && number >= 0 && number <= 1 ? number : -1);
        }
        const bool isWellFormed = numbers.size() == 4 && std::ranges::min(numbers) >= 0;
        const QRectF box =
            isWellFormed ? QRectF(numbers[0], numbers[1], numbers[2], numbers[3]) & QRectF(0, 0, 1, 1) : QRectF();
        if (box.isEmpty()) {
            throw UsageError(Text::tr("Give --box X,Y,W,H: the left, top, width and height of a part of the picture, "
                                      "each from 0 to 1."));
        }
        return box;
    }

    static double secondsOf(const archive::Archive& archive, const workflows::VideoMoment& moment) {
        return archive.videoNamed(moment.video).value_or(Video{.fps = 1}).timeOf(moment.frame).count();
    }

    static QJsonObject jsonOf(const workflows::VideoMoment& moment, const Box& box = {}) {
        QJsonObject json{{"video", moment.video}, {"frame", moment.frame.value}};
        if (!box.isEmpty()) {
            json["box"] = QJsonArray{box.x, box.y, box.w, box.h};
        }
        return json;
    }

    static QJsonObject jsonOf(const archive::Archive& archive, const workflows::RegionChanges& answer, double ms) {
        QJsonArray changes;
        for (const workflows::RegionChange& change : answer.changes) {
            QJsonArray people;
            for (const workflows::Bystander& bystander : change.people) {
                QJsonObject person = jsonOf(bystander.moment, bystander.box);
                person["track"] = bystander.track;
                people.append(person);
            }
            QJsonObject json = jsonOf(change.at, change.box);
            json["time_s"] = secondsOf(archive, change.at);
            json["score"] = change.score;
            json["before"] = jsonOf(change.before);
            json["after"] = jsonOf(change.after);
            json["people"] = people;
            changes.append(json);
        }
        return {{"changes", changes},
                {"found", qint64(answer.found)},
                {"hours_searched", answer.searched / std::chrono::hours(1)},
                {"not_searched", QJsonArray::fromStringList(answer.unread + answer.withoutFootage)},
                {"search_ms", ms}};
    }

    static void print(const archive::Archive& archive, const workflows::RegionChanges& answer) {
        for (int rank = 0; const workflows::RegionChange& change : answer.changes) {
            QStringList tracks;
            for (const workflows::Bystander& bystander : change.people) {
                tracks << bystander.track;
            }
            printLine(QStringLiteral("%1  %2  ").arg(++rank, 4).arg(change.score, 0, 'f', 3) +
                      Text::tr("%1  %2 s, frame %3")
                          .arg(change.at.video, QString::number(secondsOf(archive, change.at), 'f', 1),
                               QString::number(change.at.frame.value)) +
                      (tracks.isEmpty() ? QString() : "  " + Text::tr("people: %1").arg(tracks.join(u", "))));
        }
        printNotice(Text::tr("%Ln change(s) in %1 hours of footage.", nullptr, int(answer.found))
                        .arg(answer.searched / std::chrono::hours(1), 0, 'f', 2));
    }

    QString m_archive;
    workflows::ChangeQuestion m_question;
    QString m_box;
    std::optional<double> m_stay;
    int m_top = 100;
    bool m_update = false;
    bool m_json = false;
};

const Registered<ChangesCommand> changesCommand(
    "changes", QT_TRANSLATE_NOOP("stakeout::Text", "Find when a part of a camera's picture changed, and stayed so."));

} // namespace
} // namespace stakeout::app
