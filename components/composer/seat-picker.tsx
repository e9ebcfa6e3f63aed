import { Group, Tile } from "@/components/ui/field";
import type { Named } from "./voices";

interface SeatPickerProps {
  label: string;
  seats: Named[];
  picked: string[];
  onChange: (picked: string[]) => void;
}

export function SeatPicker({ label, seats, picked, onChange }: SeatPickerProps) {
  if (seats.length === 0) return null;
  return (
    <Group label={label}>
      <div className="flex flex-wrap gap-2">
        {seats.map(({ id, name }) => (
          <Tile
            key={id}
            type="checkbox"
            checked={picked.includes(id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...picked, id] : picked.filter((seat) => seat !== id))
            }
          >
            {name}
          </Tile>
        ))}
      </div>
    </Group>
  );
}
