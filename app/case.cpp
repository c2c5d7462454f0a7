#include "app/console.h"
#include "app/return_choice.h"
#include "archive/archive.h"
#include "archive/cases.h"
#include "archive/database.h"
#include "archive/identities.h"
#include "feedback/verdicts.h"
#include "widgets/style/colours.h"
#include "workflows/author.h"
#include "workflows/cases.h"
#include "workflows/lookup.h"
#include "workflows/queries.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace stakeout::app {
namespace {

class CaseCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive."));
        arguments.addOptional("number", m_number, Text::tr("The case's number. With none, the cases are listed."));
        arguments.add("--new", m_isNew, Text::tr("Make the case. With no number, it gets the next free one."));
        arguments.add("--title", m_title, Text::tr("The title of the case, or of the items that are added or named."));
        arguments.add("--note", m_note, Text::tr("The note on the case, or on the items that are added or named."));
        arguments.add("--add-returns", m_query, Text::tr("Add returns of this query file, template or saved query."));
        m_returns.declare(arguments);
        arguments.add("--add-trail", m_identity,
                      Text::tr("Add each confirmed sighting of the identity with this name."));
        arguments.add("--add-video", m_video,
                      Text::tr("Add the --frames of this video. With a --box, it is an event."));
        arguments.add("--frames", m_frames, Text::tr("One frame, or a span such as 100-250."));
        arguments.add("--box", m_box, Text::tr("Left, top, width and height, in pixels."));
        arguments.add("--item", m_item, 1, 1'000'000, Text::tr("Edit the item that is listed with this number."));
        arguments.add("--cover", m_cover, Text::tr("Have redaction cover this X,Y,W,H throughout the item."));
        arguments.add("--show", m_show, Text::tr("Have redaction spare the item's track with this id."));
        arguments.add("--hide", m_hide, Text::tr("Have redaction cover the item's track with this id."));
        arguments.add("--remove", m_remove, Text::tr("Remove the --item, or a case that is empty."));
        arguments.add("--json", m_json, Text::tr("Print JSON."));
    }

    int run() override {
        checkUsage();
        archive::Archive archive(m_archive);
        if (m_number.isEmpty() && !m_isNew) {
            listCases(archive);
            return 0;
        }
        Case open = m_isNew ? Case{.number = m_number, .author = workflows::currentAuthor()}
                            : workflows::requireCaseNumbered(archive, m_number);
        if (changesAnything()) {
            open = change(archive, open, itemsToAdd(archive));
        }
        if (!open.isRemoved) {
            listItems(archive, open);
        }
        return 0;
    }

private:
    bool adds() const { return !QString(m_query + m_identity + m_video).isEmpty(); }
    bool changesAnything() const {
        return m_isNew || adds() || m_item > 0 || m_remove || !m_title.isNull() || !m_note.isNull();
    }

    void checkUsage() const {
        const auto require = [](bool holds, const QString& sentence) {
            if (!holds) {
                throw UsageError(sentence);
            }
        };
        m_returns.checkUsage();
        require(!m_number.isEmpty() || m_isNew || !changesAnything(), Text::tr("Give the case's number, or --new."));
        require(!m_returns.isGiven() || !m_query.isEmpty(),
                Text::tr("--top, --ranks and --relevant go with --add-returns."));
        require(m_video.isEmpty() == m_frames.isEmpty() && (m_box.isEmpty() || !m_video.isEmpty()),
                Text::tr("--add-video and --frames go together, and --box goes with them."));
        require(m_item > 0 || QString(m_cover + m_show + m_hide).isEmpty(),
                Text::tr("--cover, --show and --hide go with --item."));
        require(!adds() || (m_item == 0 && !m_remove),
                Text::tr("Add items, or edit or remove one, but not both at once."));
    }

    static Box boxOfText(const QString& text) {
        static const QRegularExpression form(QStringLiteral(R"(^(\d{1,6}(\.\d+)?,){3}\d{1,6}(\.\d+)?$)"));
        const auto number = [&](int at) { return text.section(u',', at, at).toDouble(); };
        const Box box{number(0), number(1), number(2), number(3)};
        if (!form.match(text).hasMatch() || box.isEmpty()) {
            throw UsageError(
                Text::tr("“%1” is not a box. Give its left, top, width and height, as 40,60,25,80.").arg(text));
        }
        return box;
    }

    CaseItem itemOfVideo(const archive::Archive& archive) const {
        static const QRegularExpression form(QStringLiteral(R"(^(\d{1,9})(?:-(\d{1,9}))?$)"));
        const QRegularExpressionMatch match = form.match(m_frames);
        const FrameSpan span{Frame(match.captured(1).toInt()),
                             Frame(match.captured(match.lastCapturedIndex()).toInt())};
        if (!match.hasMatch() || span.count() < 1) {
            throw UsageError(Text::tr("--frames: “%1” is not a frame or a span such as 100-250.").arg(m_frames));
        }
        const Box box = m_box.isEmpty() ? Box() : boxOfText(m_box);
        return workflows::itemPickedByHand({{workflows::requireVideo(archive, m_video).name, span, box}});
    }

    std::vector<CaseItem> itemsToAdd(const archive::Archive& archive) const {
        std::vector<CaseItem> items;
        if (!m_identity.isEmpty()) {
            const std::vector<Identity> all = archive::identities(archive);
            if (std::ranges::count(all, m_identity, &Identity::name) != 1) {
                throw Error(Text::tr("%1 has no identity called “%2”, or more than one.").arg(m_archive, m_identity));
            }
            items = workflows::itemsOfTrail(archive, *std::ranges::find(all, m_identity, &Identity::name));
        }
        if (!m_video.isEmpty()) {
            items.push_back(itemOfVideo(archive));
        }
        if (!m_query.isEmpty()) {
            const query::Query query = workflows::resolveQuery(archive, m_query);
            const ReturnChoice::Answer answer = m_returns.search(m_archive, query, consoleProgress());
            const std::vector<Mark> marks = archive.marks(query.name);
            const std::vector<std::optional<std::size_t>> owners = feedback::assignMarks(answer.ranking, marks);
            for (const auto& [rank, found] : answer.chosen) {
                std::vector<Mark> own;
                std::ranges::copy_if(marks, std::back_inserter(own),
                                     [&, position = std::size_t(rank - 1)](const Mark& mark) {
                                         return owners[&mark - marks.data()] == position;
                                     });
                items.push_back(workflows::itemOfReturn(archive, query, found, widgets::nodeColours(query), own));
            }
        }
        return items;
    }

    void setWords(QString& title, QString& note) const {
        title = m_title.isNull() ? title : m_title;
        note = m_note.isNull() ? note : m_note;
    }

    void setShown(const archive::Archive& archive, CaseItem& item, const QString& track, bool isShown) const {
        std::vector<TrackletId> named;
        for (const Volume& part : item.parts) {
            for (const Tracklet& tracklet :
                 archive.tracklets(workflows::requireVideo(archive, part.video).id, part.span)) {
                if (tracklet.name == track) {
                    named.push_back(tracklet.id);
                }
            }
        }
        // Each file numbers its tracks afresh, so one id may be two people.
        if (named.empty() || (isShown && named.size() > 1)) {
            throw Error(Text::tr("Item %1 has no track “%2”, or one in each of several files.")
                            .arg(QString::number(m_item), track));
        }
        std::ranges::for_each(named, [&](TrackletId id) { workflows::setShown(archive, item, id, isShown); });
    }

    void editItem(archive::Archive& archive, const Case& open) const {
        const std::vector<workflows::CaseEntry> entries = workflows::entriesOf(archive, open.id);
        if (m_item > std::ssize(entries)) {
            throw Error(Text::tr("There is no item %1: the case has only %2.").arg(m_item).arg(entries.size()));
        }
        workflows::editCaseItem(archive, entries[m_item - 1].item, [&](CaseItem& item) {
            setWords(item.title, item.note);
            if (!m_cover.isEmpty()) {
                workflows::coverThroughout(archive, item, boxOfText(m_cover));
            }
            for (const auto& [track, isShown] : {std::pair(m_show, true), {m_hide, false}}) {
                if (!track.isEmpty()) {
                    setShown(archive, item, track, isShown);
                }
            }
            item.isRemoved = m_remove;
        });
    }

    Case change(archive::Archive& archive, Case open, std::vector<CaseItem> items) const {
        archive::Transaction transaction(archive.database());
        const bool isAboutCase = m_isNew || (!adds() && m_item == 0);
        if (isAboutCase) {
            if (m_remove && !archive::caseItems(archive, open.id).empty()) {
                throw Error(Text::tr("Case %1 is not empty. Remove its items first, or delete it in the window.")
                                .arg(open.number));
            }
            setWords(open.title, open.notes);
            open.isRemoved = m_remove;
            open = archive::putCase(archive, open);
        } else {
            std::ranges::for_each(items, [this](CaseItem& item) { setWords(item.title, item.note); });
        }
        if (m_item > 0) {
            editItem(archive, open);
        }
        workflows::addToCase(archive, open.id, std::move(items));
        transaction.commit();
        return open;
    }

    void listCases(const archive::Archive& archive) const {
        const std::vector<Case> all = archive::cases(archive);
        if (m_json) {
            QJsonArray list;
            std::ranges::transform(all, std::back_inserter(list), workflows::caseToJson);
            printJson({{"cases", list}});
            return;
        }
        for (const Case& each : all) {
            printLine(workflows::titleOf(each));
        }
        printNotice(Text::tr("%Ln case(s).", nullptr, int(all.size())));
    }

    void listItems(const archive::Archive& archive, const Case& open) const {
        const std::vector<Video> videos = archive.videos();
        QJsonArray list;
        QStringList lines{workflows::titleOf(open)};
        for (const workflows::CaseEntry& entry : workflows::entriesOf(archive, open.id)) {
            const Volume& volume = entry.found.volume;
            const int number = int(list.size()) + 1;
            list.append(workflows::entryToJson(entry, number, videos));
            lines << QStringLiteral("%1  %2  %3  %4-%5  %6")
                         .arg(QString::number(number), workflows::titleOf(entry.item), volume.video,
                              QString::number(volume.span.first.value), QString::number(volume.span.last.value),
                              entry.item.note.simplified())
                         .trimmed();
        }
        if (m_json) {
            printJson({{"case", workflows::caseToJson(open)}, {"items", list}});
        } else {
            std::ranges::for_each(lines, printLine);
        }
    }

    QString m_archive;
    QString m_number;
    QString m_title;
    QString m_note;
    QString m_query;
    ReturnChoice m_returns;
    QString m_identity;
    QString m_video;
    QString m_frames;
    QString m_box;
    QString m_cover;
    QString m_show;
    QString m_hide;
    int m_item = 0;
    bool m_isNew = false;
    bool m_remove = false;
    bool m_json = false;
};

const Registered<CaseCommand> caseCommand("case", QT_TRANSLATE_NOOP("stakeout::Text", "List, make and edit cases."));

} // namespace
} // namespace stakeout::app
