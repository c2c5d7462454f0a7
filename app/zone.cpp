#include "app/command.h"
#include "app/console.h"
#include "archive/archive.h"
#include "index/index.h"
#include "workflows/lookup.h"

namespace stakeout::app {
namespace {

class ZoneCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive."));
        arguments.add("camera", m_zone.camera, Text::tr("The camera's name."));
        arguments.add("zone", m_zone.name, Text::tr("The zone's name."));
        arguments.add(
            "--points", m_points,
            Text::tr("From 0 to 1 across the picture, such as \"0,0.5 1,0.5\". Two make a line, and more an area."));
        arguments.add("--ignore", m_zone.isIgnored, Text::tr("Leave whatever is in this area out of every search."));
        arguments.add("--remove", m_remove, Text::tr("Remove the zone."));
    }

    int run() override {
        if (m_remove != m_points.isEmpty()) {
            throw UsageError(Text::tr("Give either --points or --remove."));
        }
        for (const QString& point : m_points.simplified().split(' ', Qt::SkipEmptyParts)) {
            m_zone.points.emplace_back(share(point.section(',', 0, 0)), share(point.section(',', 1)));
        }
        if (m_zone.points.size() > 1 &&
            std::ranges::count(m_zone.points, m_zone.points.front()) == std::ssize(m_zone.points)) {
            throw UsageError(Text::tr("The points are all the same, so nothing could be in the zone or cross it."));
        }
        archive::Archive archive(m_archive);
        m_zone.camera = workflows::requireCamera(archive, m_zone.camera).name;
        m_zone.name = workflows::zoneNameIn(archive, m_zone.camera, m_zone.name);
        if (!m_remove) {
            archive.setZone(m_zone);
        } else if (!archive.removeZone(m_zone.camera, m_zone.name)) {
            throw Error(Text::tr("The camera \"%1\" has no zone \"%2\".").arg(m_zone.camera, m_zone.name));
        }
        index::updateIndex(m_archive, consoleProgress());
        return 0;
    }

private:
    static double share(const QString& text) {
        bool isNumber = false;
        if (const double value = text.toDouble(&isNumber); isNumber && value >= 0 && value <= 1) {
            return value;
        }
        throw UsageError(Text::tr("Write each point as x,y with both from 0 to 1, and put spaces between the points."));
    }

    QString m_archive;
    Zone m_zone;
    QString m_points;
    bool m_remove = false;
};

const Registered<ZoneCommand>
    zoneCommand("zone", QT_TRANSLATE_NOOP("stakeout::Text", "Draw or remove a zone, a line or an area to ignore."));

} // namespace
} // namespace stakeout::app
