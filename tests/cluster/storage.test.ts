import { afterAll, beforeAll, describe } from "vitest";
import { startPostgres } from "../../bench/programs.ts";
import { connectDatabase } from "../../src/server/database/connect.ts";
import { testStorage } from "../server/storage.ts";

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

describe("PostgreSQL", () => void testStorage(() => connectDatabase({ database: postgres.url })));
